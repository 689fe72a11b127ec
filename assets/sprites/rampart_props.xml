<Sheet>
  <Frame name="banner_0" position="2,2" size="49,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_1" position="53,2" size="49,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_2" position="104,2" size="49,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_3" position="206,2" size="48,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_4" position="256,2" size="48,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_5" position="306,2" size="48,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_6" position="356,2" size="48,158" offset="8,0" whole="64,160"/>
  <Frame name="banner_7" position="155,2" size="49,158" offset="8,0" whole="64,160"/>
  <Frame name="cannon_0" position="406,153" size="71,49" offset="13,7" whole="96,56"/>
  <Frame name="crates_0" position="406,94" size="67,57" offset="3,6" whole="72,64"/>
  <Frame name="gargoyle_0" position="406,2" size="70,90" offset="1,6" whole="72,96"/>
</Sheet>
