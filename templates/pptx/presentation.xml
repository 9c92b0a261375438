<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<p:presentation xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>
  <p:sldIdLst>
  {%- for number in numbers %}
    <p:sldId id="{{ number + 255 }}" r:id="rId{{ number + 4 }}"/>
  {%- endfor %}
  </p:sldIdLst>
  <p:sldSz cx="12192000" cy="6858000"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle><a:lvl1pPr><a:defRPr><a:latin typeface="+mn-lt"/></a:defRPr></a:lvl1pPr></p:defaultTextStyle>
  <p:extLst>
    <p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
      <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
      {%- for section in sections %}
        <p14:section name="{{ section.title }}" id="{{ section.id }}">
          <p14:sldIdLst>{% for number in section.numbers %}<p14:sldId id="{{ number + 255 }}"/>{% endfor %}</p14:sldIdLst>
        </p14:section>
      {%- endfor %}
      </p14:sectionLst>
    </p:ext>
  </p:extLst>
</p:presentation>
