<Sheet>
  <Frame name="anvil_0" position="188,84" size="60,45" offset="1,3" whole="64,48"/>
  <Frame name="chain_hook_0" position="2,2" size="20,160" offset="1,0" whole="24,160"/>
  <Frame name="crucible_0" position="124,84" size="62,68" offset="5,12" whole="72,80"/>
  <Frame name="crucible_1" position="284,2" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_2" position="348,2" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_3" position="412,2" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_4" position="284,73" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_5" position="348,73" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_6" position="412,73" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="crucible_7" position="60,84" size="62,69" offset="5,11" whole="72,80"/>
  <Frame name="gibbet_0" position="24,2" size="34,157" offset="3,0" whole="40,160"/>
  <Frame name="ingots_0" position="188,131" size="60,34" offset="2,6" whole="64,40"/>
  <Frame name="lantern_0" position="60,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_1" position="88,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_2" position="116,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_3" position="144,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_4" position="172,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_5" position="200,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_6" position="228,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="lantern_7" position="256,2" size="26,80" offset="3,0" whole="32,80"/>
  <Frame name="powder_keg_0" position="476,2" size="34,53" offset="3,3" whole="40,56"/>
</Sheet>
