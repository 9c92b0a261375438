<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{%- for category in categories %}
  <question type="category">
    <category><text>$course$/top/{{ category.path }}</text></category>
  </question>
{%- for question in category.clozes %}
  <question type="cloze">
    <name><text>{{ question.name }}</text></name>
    <questiontext format="html">
      <text>{{ question.text }}</text>
{%- if question.figure %}
      <file name="figure.png" path="/" encoding="base64">{{ question.figure | safe }}</file>
{%- endif %}
    </questiontext>
    <generalfeedback format="html"><text>{{ question.feedback }}</text></generalfeedback>
    <defaultgrade>{{ question.points }}</defaultgrade>
    <tags><tag><text>variant</text></tag></tags>
  </question>
{%- endfor %}
{%- for question in category.essays %}
  <question type="essay">
    <name><text>{{ question.name }}</text></name>
    <questiontext format="html"><text>{{ question.text }}</text></questiontext>
    <defaultgrade>{{ question.points }}</defaultgrade>
    <responseformat>editor</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>10</responsefieldlines>
    <attachments>0</attachments>
    <graderinfo format="html"><text>{{ question.answer }}</text></graderinfo>
  </question>
{%- endfor %}
{%- endfor %}
</quiz>
