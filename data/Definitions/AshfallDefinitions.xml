<!-- One long fight with every weapon, as a tile map. It is won when the Archivist dies. -->
<Definitions>
  <TileDefinition name="Ash" extends="Terrace" floorHeight="0" floorTexture="textures/slag.png"
                  wallTexture="textures/basalt.png"/>
  <TileDefinition name="AshStep" extends="Ash" floorHeight="0.25" floorTexture="textures/tread_plate.png"/>
  <TileDefinition name="AshBlock" extends="Ash" floorHeight="2" wallTexture="textures/firebrick.png"/>
  <TileDefinition name="AshRim" extends="Skyline" floorHeight="2.5" ceilingHeight="2.5"
                  wallTexture="textures/chained_brick.png"/>

  <MapDefinition name="Ashfall" extends="UnderEmbers" title="Ashfall" music="music/archivist.ogg"
                 fogColor="70,30,28" fogDensity="0.015">
    <Legend>
      <Glyph symbol="#" tile="AshRim"/>
      <Glyph symbol="." tile="Ash"/>
      <Glyph symbol="=" tile="AshStep"/>
      <Glyph symbol="O" tile="AshBlock"/>
      <Glyph symbol="@" tile="Ash" actor="SpawnPoint" yaw="90"/>
      <Glyph symbol="*" tile="Ash" actor="Brazier"/>
      <Glyph symbol="k" tile="Ash" actor="PowderKeg"/>
      <Glyph symbol="3" tile="Ash" actor="ScattergunPickup"/>
      <Glyph symbol="4" tile="Ash" actor="ArcCasterPickup"/>
      <Glyph symbol="5" tile="Ash" actor="LancePickup"/>
      <Glyph symbol="6" tile="Ash" actor="MortarPickup"/>
      <Glyph symbol="b" tile="Ash" actor="BulletBox"/>
      <Glyph symbol="s" tile="Ash" actor="ShellBelt"/>
      <Glyph symbol="j" tile="Ash" actor="ChargeJar"/>
      <Glyph symbol="m" tile="Ash" actor="BombRack"/>
      <Glyph symbol="h" tile="Ash" actor="HealthFlask"/>
      <Glyph symbol="r" tile="Ash" actor="Cuirass"/>
      <Glyph symbol="d" tile="Ash" actor="Demon" yaw="270"/>
      <Glyph symbol="c" tile="Ash" actor="Cultist" yaw="270"/>
      <Glyph symbol="f" tile="Ash" actor="Cinder" yaw="270"/>
      <Glyph symbol="w" tile="Ash" actor="Wisp" yaw="270"/>
      <Glyph symbol="B" tile="Ash" actor="Brute" yaw="270"/>
      <Glyph symbol="g" tile="Ash" actor="Grimoire" yaw="270"/>
      <Glyph symbol="A" tile="AshStep" actor="Archivist" yaw="270" group="Boss"/>
    </Legend>
    <Rows>
      #############################
      #hj........*.===.*........jh#
      #m....c......=A=......c....m#
      #...OO.......===.......OO...#
      #...OO..B...........B..OO...#
      #s........w..w.w..w........s#
      #.....f...............f.....#
      #*.......OO.......OO.......*#
      #..g.....OOk.d.d.kOO.....g..#
      #j.........d..r..d.........j#
      #....d..................d...#
      #...OO.c.....*.*.....c.OO...#
      #h..OOk.......s.......kOO..h#
      #...........................#
      #b......OOOOOOOOOOOOO......b#
      #.......O*.........*O.......#
      #m........3..4.5..6........s#
      #h.......j....@....m.......h#
      #############################
    </Rows>
    <Triggers>
      <Trigger on="death" group="Boss" action="Exit" delay="3"/>
    </Triggers>
  </MapDefinition>
</Definitions>
