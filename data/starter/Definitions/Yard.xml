<!-- Every XML file in this folder is read. The schema lets an XML editor complete and explain each attribute. -->
<Definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../ruinbolt.xsd">

  <!-- A new monster starts from an old one, and gives only what differs. It carries the key to the door. -->
  <ActorDefinition name="Gaoler" extends="Demon" health="150" drops="SunKeyPickup">
    <Physics runSpeed="3.5"/>
    <Light color="255,200,80" intensity="1" radius="3"/>
  </ActorDefinition>

  <TileDefinition name="Porch" extends="Doorway" light="1.6" upperTexture="textures/mossy_ashlar.png"/>

  <!-- Each character of Rows is a tile, and may spawn an actor. North is up. -->
  <MapDefinition name="Yard" extends="UnderTheMoon" title="The Yard">
    <Legend>
      <Glyph symbol="#" tile="MossyWall"/>
      <Glyph symbol="I" tile="Pillar"/>
      <Glyph symbol="," tile="Grass"/>
      <Glyph symbol="." tile="Path"/>
      <Glyph symbol="D" tile="SunDoor"/>
      <Glyph symbol="-" tile="Porch"/>
      <Glyph symbol="X" tile="Threshold"/>
      <Glyph symbol="O" tile="Portal"/>
      <Glyph symbol="@" tile="Path" actor="SpawnPoint" yaw="90"/>
      <Glyph symbol="G" tile="Path" actor="Gaoler" yaw="90"/>
      <Glyph symbol="*" tile="Grass" actor="Brazier"/>
      <Glyph symbol="t" tile="Grass" actor="DeadTree"/>
      <Glyph symbol="+" tile="Grass" actor="Headstone"/>
      <Glyph symbol="b" tile="Grass" actor="BulletBox"/>
      <Glyph symbol="h" tile="Grass" actor="HealthFlask"/>
    </Legend>
    <Rows>
      ######OO######
      ######XX######
      ######--######
      ######DD######
      ######--######
      #h,,,*..*,,,b#
      #,,t,,..,,+,,#
      #,,,,,G.,,,,,#
      #,,I,,..,,I,,#
      #,,,+,..,t,,,#
      #,,,*,..,*,,,#
      #b,,,,..,,,,,#
      #,,,,,.@,,,,,#
      ##############
    </Rows>
  </MapDefinition>
</Definitions>
