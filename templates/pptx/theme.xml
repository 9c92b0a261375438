<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="gamedeck">
  <a:themeElements>
    <a:clrScheme name="gamedeck">
      <a:dk1><a:srgbClr val="{{ colours['ink'] }}"/></a:dk1>
      <a:lt1><a:srgbClr val="{{ colours['paper'] }}"/></a:lt1>
      <a:dk2><a:srgbClr val="{{ colours['quiet'] }}"/></a:dk2>
      <a:lt2><a:srgbClr val="{{ colours['panel'] }}"/></a:lt2>
      <a:accent1><a:srgbClr val="{{ colours['result'] }}"/></a:accent1>
      <a:accent2><a:srgbClr val="{{ colours['now'] }}"/></a:accent2>
      <a:accent3><a:srgbClr val="{{ colours['arc'] }}"/></a:accent3>
      <a:accent4><a:srgbClr val="{{ colours['faint'] }}"/></a:accent4>
      <a:accent5><a:srgbClr val="{{ colours['result-tint'] }}"/></a:accent5>
      <a:accent6><a:srgbClr val="{{ colours['now-tint'] }}"/></a:accent6>
      <a:hlink><a:srgbClr val="{{ colours['result'] }}"/></a:hlink>
      <a:folHlink><a:srgbClr val="{{ colours['quiet'] }}"/></a:folHlink>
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
