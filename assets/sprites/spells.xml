<Sheet>
  <Frame name="bulwark_0" position="364,238" size="101,57" offset="10,34" whole="128,96"/>
  <Frame name="bulwark_1" position="71,96" size="109,70" offset="8,23" whole="128,96"/>
  <Frame name="bulwark_2" position="271,2" size="113,87" offset="7,6" whole="128,96"/>
  <Frame name="bulwark_3" position="2,2" size="116,92" offset="6,4" whole="128,96"/>
  <Frame name="bulwark_4" position="386,89" size="118,83" offset="5,13" whole="128,96"/>
  <Frame name="bulwark_5" position="2,171" size="120,63" offset="4,33" whole="128,96"/>
  <Frame name="bulwark_6" position="382,174" size="120,62" offset="4,32" whole="128,96"/>
  <Frame name="chain_lightning_0" position="249,170" size="68,58" offset="7,16" whole="96,96"/>
  <Frame name="chain_lightning_1" position="182,167" size="65,67" offset="21,13" whole="96,96"/>
  <Frame name="chain_lightning_2" position="2,96" size="67,73" offset="8,20" whole="96,96"/>
  <Frame name="chain_lightning_3" position="182,96" size="79,69" offset="14,13" whole="96,96"/>
  <Frame name="chain_lightning_4" position="386,2" size="84,85" offset="3,6" whole="96,96"/>
  <Frame name="frost_nova_0" position="424,297" size="79,27" offset="59,37" whole="192,72"/>
  <Frame name="frost_nova_1" position="225,351" size="117,39" offset="38,29" whole="192,72"/>
  <Frame name="frost_nova_2" position="62,350" size="161,51" offset="15,20" whole="192,72"/>
  <Frame name="frost_nova_3" position="2,236" size="179,57" offset="9,15" whole="192,72"/>
  <Frame name="frost_nova_4" position="183,236" size="179,57" offset="9,15" whole="192,72"/>
  <Frame name="frost_nova_5" position="62,295" size="179,53" offset="9,19" whole="192,72"/>
  <Frame name="frost_nova_6" position="243,297" size="179,52" offset="9,20" whole="192,72"/>
  <Frame name="teleport_0" position="222,2" size="47,90" offset="11,6" whole="64,96"/>
  <Frame name="teleport_1" position="172,2" size="48,92" offset="10,4" whole="64,96"/>
  <Frame name="teleport_2" position="120,2" size="50,92" offset="8,4" whole="64,96"/>
  <Frame name="teleport_3" position="271,91" size="51,77" offset="7,14" whole="64,96"/>
  <Frame name="teleport_4" position="324,91" size="52,69" offset="6,17" whole="64,96"/>
  <Frame name="teleport_5" position="324,162" size="56,64" offset="4,15" whole="64,96"/>
  <Frame name="teleport_6" position="2,295" size="58,56" offset="3,12" whole="64,96"/>
</Sheet>
