<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  <Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/slideLayout" Target="../slideLayouts/slideLayout{{ layout }}.xml"/>
  <Relationship Id="rId2" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/notesSlide" Target="../notesSlides/notesSlide{{ number }}.xml"/>
  {%- for picture in pictures %}
  <Relationship Id="picture{{ loop.index }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image" Target="../media/{{ picture[0] }}"/>
  {%- if picture[1] %}
  <Relationship Id="vectors{{ loop.index }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image" Target="../media/{{ picture[1] }}"/>
  {%- endif %}
  {%- endfor %}
  {%- for link in links %}
  <Relationship Id="link{{ loop.index }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink" Target="{{ link }}" TargetMode="External"/>
  {%- endfor %}
</Relationships>
