<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="gamedeck">
  <a:themeElements>
    <a:clrScheme name="gamedeck">
      <a:dk1><a:srgbClr val="1B2430"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="566173"/></a:dk2>
      <a:lt2><a:srgbClr val="F4F6F9"/></a:lt2>
      <a:accent1><a:srgbClr val="0068A5"/></a:accent1>
      <a:accent2><a:srgbClr val="C24E00"/></a:accent2>
      <a:accent3><a:srgbClr val="8793A3"/></a:accent3>
      <a:accent4><a:srgbClr val="CCD2DB"/></a:accent4>
      <a:accent5><a:srgbClr val="DCEDF8"/></a:accent5>
      <a:accent6><a:srgbClr val="FFE9D6"/></a:accent6>
      <a:hlink><a:srgbClr val="0068A5"/></a:hlink>
      <a:folHlink><a:srgbClr val="566173"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="gamedeck">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="gamedeck">
      <a:fillStyleLst>{% for level in [1, 2, 3] %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}</a:fillStyleLst>
      <a:lnStyleLst>{% for level in [1, 2, 3] %}<a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>{% endfor %}</a:lnStyleLst>
      <a:effectStyleLst>{% for level in [1, 2, 3] %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
      <a:bgFillStyleLst>{% for level in [1, 2, 3] %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
