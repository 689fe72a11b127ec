<Sheet>
  <Frame name="book_pile_0" position="2,262" size="51,40" offset="4,7" whole="56,48"/>
  <Frame name="crystal_ball_0" position="378,198" size="34,74" offset="7,5" whole="48,80"/>
  <Frame name="desk_0" position="224,200" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_1" position="2,202" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_2" position="414,260" size="70,57" offset="5,7" whole="80,64"/>
  <Frame name="desk_3" position="74,202" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_4" position="296,224" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_5" position="146,261" size="70,57" offset="5,7" whole="80,64"/>
  <Frame name="desk_6" position="224,260" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_7" position="152,200" size="70,59" offset="5,5" whole="80,64"/>
  <Frame name="lectern_0" position="414,198" size="38,60" offset="5,3" whole="48,64"/>
  <Frame name="orrery_0" position="378,115" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_1" position="428,115" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_2" position="162,117" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_3" position="212,117" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_4" position="262,117" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_5" position="2,119" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_6" position="52,119" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_7" position="102,119" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="suit_of_armor_0" position="322,115" size="54,107" offset="14,4" whole="72,112"/>
  <Frame name="tome_0" position="162,2" size="78,113" offset="9,15" whole="96,128"/>
  <Frame name="tome_1" position="2,2" size="78,115" offset="9,13" whole="96,128"/>
  <Frame name="tome_2" position="82,2" size="78,115" offset="9,13" whole="96,128"/>
  <Frame name="tome_3" position="242,2" size="78,113" offset="9,15" whole="96,128"/>
  <Frame name="tome_4" position="322,2" size="78,111" offset="9,17" whole="96,128"/>
  <Frame name="tome_5" position="402,2" size="78,111" offset="9,17" whole="96,128"/>
</Sheet>
