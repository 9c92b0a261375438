practice-home = ← Volver al curso
practice-exercises = Ejercicios
practice-figure = La figura del ejercicio
practice-check = Comprobar
practice-hint = Pista
practice-show = Ver los pasos
practice-another = Otro
practice-clear = Borrar
practice-previous = Paso anterior
practice-next = Paso siguiente
practice-stop = Volver a mi respuesta
practice-your-answer = Tu respuesta
practice-model-answer = Una respuesta modelo
practice-right = Todo es correcto.
practice-open = Todo lo que has respondido es correcto. Aún queda alguna pregunta.
practice-untouched = Escribe o marca algo primero, o pide una pista.
practice-unfinished = Las casillas marcadas con ? siguen vacías.
practice-follows = Lo marcado con ↑ depende de un error anterior. Corrige ese primero.
practice-unreadable = No se entiende una respuesta marcada con ?. Escribe un número como −3, 1/2, 0,5 o inf, o la letra que se pide.
practice-sign = El número marcado con ✗ es correcto, pero la cota va en el sentido contrario.
practice-done = A la figura no le falta nada.
practice-ask = { $ask ->
        [pruned] Tacha cada rama podada pulsando su punto o su etiqueta.
        [kernel] Marca los vértices del núcleo pulsando sus nombres.
       *[other] { $prompt } escríbelo en su casilla.
    }
practice-control = { $ask ->
        [pruned] Podar la rama que va a { $x }
        [kernel] { $x } está en el núcleo
       *[other] El valor de { $x }
    }
practice-rule = { $rule ->
        [max] Ahí juega MAX, que toma el mayor de los valores de sus hijos.
        [min] Ahí juega MIN, que toma el menor de los valores de sus hijos.
        [max-hard] Ahí juega MAX, que toma el mayor de los valores de sus hijos, acotado a su ventana.
        [min-hard] Ahí juega MIN, que toma el menor de los valores de sus hijos, acotado a su ventana.
        [chance] Un nodo de azar vale exactamente la media ponderada de sus hijos.
        [player] Quien juega ahí elige el hijo con su mayor pago y, si hay empate, el de más a la izquierda.
        [negamax] Quien juega ahí toma el mayor de los valores de sus hijos cambiados de signo.
        [table] Su posición ya está en la tabla, así que devuelve esa entrada.
        [levels] Un vértice terminal tiene nivel 0, y cualquier otro, uno más que su sucesor de mayor nivel.
        [grundy] Toma el mex de los valores de sus sucesores: el menor natural que no tiene ninguno de ellos.
        [retrograde] Un vértice es N si alguna jugada lleva a P, y P si todas llevan a N. Si no, es D.
        [heap] Una pila de { $x } vale el mex de los valores que puede dejar una jugada.
        [part] Valora «{ $x }» como un juego por separado. Una pila de Nim vale su tamaño.
        [sum] Escribe los valores de las partes en binario y suma las columnas sin llevadas.
       *[other] Vuelve a aplicar ahí la definición.
    }
mistake-wrong-value = { $rule ->
        [pruned] La búsqueda nunca llega a { $x }, así que no tiene valor.
        [part] Este valor no es correcto. { $how }
        [sum] La suma nim no es correcta. { $how }
       *[other] El valor de { $x } no es correcto. { $how }
    }
mistake-choice = { $ask ->
        [best-move] Esa no es una jugada óptima. Una jugada óptima lleva a un hijo que vale lo mismo que la raíz.
        [winner] Ese no es el resultado. Dedúcelo de la posición inicial.
        [kernel] Ese no es el conjunto P. Lo forman exactamente los vértices en los que pierde quien juega.
       *[other] Esas no son las jugadas ganadoras. Una jugada gana si y solo si lleva a una posición en la que pierde el rival.
    }
mistake-swapped-players = Eso es lo que sale si MIN maximiza y MAX minimiza. MAX toma el mayor valor, y MIN, el menor.
mistake-other-tie-rule = { $ties ->
        [yes] Eso es correcto si no se poda en los empates; en este curso sí se poda.
       *[no] Eso es correcto si se poda en los empates; en este curso solo se poda con desigualdad estricta.
    }
mistake-other-fail-rule = { $hard ->
        [yes] Eso es correcto con fail-soft; este curso usa fail-hard, así que un nodo devuelve v acotado a su ventana.
       *[no] Eso es correcto con fail-hard; este curso usa fail-soft, así que un nodo devuelve v aunque quede fuera de su ventana.
    }
mistake-missed-deep-prune = Eso es lo que sale al comparar un nodo solo con su padre. Las cotas α y β vienen de todos sus ascendientes, así que se poda más.
mistake-missed-prune = La rama que va a { $x } se poda: en { $parent } ya se cumple { $test } antes de llegar a ella.
mistake-extra-prune = La rama que va a { $x } no se poda: en { $parent } no se cumple { $test } al llegar a ella.
mistake-unweighted-mean = Esa es la media sin ponderar. En un nodo de azar, multiplica el valor de cada hijo por su probabilidad.
mistake-shortest-path = Esas son las longitudes de los caminos más cortos hasta un vértice terminal. El nivel es la longitud del más largo.
mistake-max-plus-one = Eso es el mayor valor más uno. El mex es el menor valor que falta, así que mex {"{"}0, 2{"}"} es 1.
mistake-not-stable = Este conjunto no es estable: contiene los dos extremos del arco de { $x } a { $y }.
mistake-not-absorbing = Este conjunto no es absorbente: { $x } queda fuera y no tiene ningún arco hacia él.
quiz-values = { $prunes ->
        [yes] Escribe x en los nodos que no se visitan.
       *[no] Escribe cada respuesta tras su nombre.
    }
