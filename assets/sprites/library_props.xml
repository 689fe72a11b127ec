<Sheet>
  <Frame name="book_pile_0" position="2,111" size="51,40" offset="4,7" whole="56,48"/>
  <Frame name="crystal_ball_0" position="458,2" size="34,74" offset="7,5" whole="48,80"/>
  <Frame name="desk_0" position="130,85" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_1" position="202,85" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_2" position="130,145" size="70,57" offset="5,7" whole="80,64"/>
  <Frame name="desk_3" position="274,85" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_4" position="346,85" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_5" position="202,145" size="70,57" offset="5,7" whole="80,64"/>
  <Frame name="desk_6" position="418,140" size="70,58" offset="5,6" whole="80,64"/>
  <Frame name="desk_7" position="58,85" size="70,59" offset="5,5" whole="80,64"/>
  <Frame name="lectern_0" position="458,78" size="38,60" offset="5,3" whole="48,64"/>
  <Frame name="orrery_0" position="58,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_1" position="108,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_2" position="158,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_3" position="208,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_4" position="258,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_5" position="308,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_6" position="358,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="orrery_7" position="408,2" size="48,81" offset="4,6" whole="56,88"/>
  <Frame name="suit_of_armor_0" position="2,2" size="54,107" offset="14,4" whole="72,112"/>
</Sheet>
