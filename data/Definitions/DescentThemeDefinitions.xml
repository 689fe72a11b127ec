<!-- What Descent's four places are built of. Each legend gives these glyphs the same sense, so that a room with no theme
     suits them all:

       # % O    wall, ornate wall, pillar         + h W @ A Z   door; heart; with a lamp; at 0.5, at 1 and at -0.5
       X x      weak wall, and a low one          e f E g       foe at 0, at 0.5, at 1 and at -0.5
       . , _    floor, fine floor, low ceiling    * ! c         lamp, lamp at 1, small lamp
       1 to 6   steps up, of 0.25                 s p r k       statue, prop, litter, powder keg
       a b ~    steps down, and a pool            v $ q         supply, cache, the Archivist's mark
       = H      low block, tall block             P t u         portal and its threshold -->
<Definitions>
  <TileDefinition name="DescentGate" extends="Doorway" tag="Gate" floorTexture="textures/seal_off.png"
                  ceilingTexture="textures/iron_plates.png" upperTexture="textures/skull_door.png"/>
  <TileDefinition name="OptionalGate" extends="DescentGate" floorTexture="textures/seal_on.png"
                  upperTexture="textures/sun_door.png"/>
  <TileDefinition name="PortalStone" extends="Portal" tileHeight="2" floorTexture="textures/slab.png"/>

  <!-- The Crypt -->
  <TileDefinition name="CryptGround" extends="Nave" floorHeight="0" ceilingHeight="4" light="1.3"
                  floorTexture="textures/flagstones.png" wallTexture="textures/trim.png"
                  upperTexture="textures/ashlar.png"/>
  <TileDefinition name="CryptPaving" extends="CryptGround" floorTexture="textures/chequer.png"/>
  <TileDefinition name="CryptPassage" extends="CryptGround" isSky="false" ceilingHeight="2" ceilingTexture="textures/vault.png"
                  upperTexture="textures/arcade.png"/>
  <TileDefinition name="CryptRise1" extends="CryptGround" floorHeight="0.25" floorTexture="textures/slab.png"/>
  <TileDefinition name="CryptRise2" extends="CryptRise1" floorHeight="0.5"/>
  <TileDefinition name="CryptRise3" extends="CryptRise1" floorHeight="0.75"/>
  <TileDefinition name="CryptRise4" extends="CryptRise1" floorHeight="1"/>
  <TileDefinition name="CryptRise5" extends="CryptRise1" floorHeight="1.25"/>
  <TileDefinition name="CryptRise6" extends="CryptRise1" floorHeight="1.5"/>
  <TileDefinition name="CryptDip1" extends="CryptRise1" floorHeight="-0.25"/>
  <TileDefinition name="CryptDip2" extends="CryptRise1" floorHeight="-0.5"/>
  <TileDefinition name="CryptPool" extends="CryptGround" floorHeight="-0.25" floorTexture="textures/water_0.png"/>
  <TileDefinition name="CryptBlock" extends="CryptRise2" wallTexture="textures/tomb.png"/>
  <TileDefinition name="CryptPile" extends="CryptRise1" floorHeight="2" wallTexture="textures/ossuary.png"/>
  <TileDefinition name="CryptBarricade" extends="CrumblingWall" tileHeight="1"/>
  <TileDefinition name="CryptRunes" extends="CryptGround" floorTexture="textures/rune_circle.png"/>
  <TileDefinition name="CryptRunesLow" extends="CryptRunes" floorHeight="-0.5"/>
  <TileDefinition name="CryptRunesMid" extends="CryptRunes" floorHeight="0.5"/>
  <TileDefinition name="CryptRunesHigh" extends="CryptRunes" floorHeight="1"/>
  <TileDefinition name="CryptThreshold" extends="CryptPaving" floorTexture="textures/slab.png">
    <Trigger on="cross" action="Exit"/>
  </TileDefinition>
  <ThemeDefinition name="Crypt" rock="MossyWall" passage="CryptPassage" jamb="Pillar" lamp="Lantern"
                   gate="DescentGate" optionalGate="OptionalGate">
    <Legend>
      <Glyph symbol="#" tile="NicheWall"/>
      <Glyph symbol="%" tile="Window"/>
      <Glyph symbol="O" tile="Pillar"/>
      <Glyph symbol="X" tile="CrumblingWall"/>
      <Glyph symbol="x" tile="CryptBarricade"/>
      <Glyph symbol="." tile="CryptGround"/>
      <Glyph symbol="," tile="CryptPaving"/>
      <Glyph symbol="_" tile="CryptPassage"/>
      <Glyph symbol="1" tile="CryptRise1"/>
      <Glyph symbol="2" tile="CryptRise2"/>
      <Glyph symbol="3" tile="CryptRise3"/>
      <Glyph symbol="4" tile="CryptRise4"/>
      <Glyph symbol="5" tile="CryptRise5"/>
      <Glyph symbol="6" tile="CryptRise6"/>
      <Glyph symbol="a" tile="CryptDip1"/>
      <Glyph symbol="b" tile="CryptDip2"/>
      <Glyph symbol="~" tile="CryptPool"/>
      <Glyph symbol="=" tile="CryptBlock"/>
      <Glyph symbol="H" tile="CryptPile"/>
      <Glyph symbol="+" tile="CryptPassage" mark="door"/>
      <Glyph symbol="h" tile="CryptRunes" mark="heart"/>
      <Glyph symbol="W" tile="CryptRunes" actor="Chandelier" offset="0.5,-0.5" mark="heart"/>
      <Glyph symbol="@" tile="CryptRunesMid" mark="heart"/>
      <Glyph symbol="A" tile="CryptRunesHigh" mark="heart"/>
      <Glyph symbol="Z" tile="CryptRunesLow" mark="heart"/>
      <Glyph symbol="e" tile="CryptGround" mark="foe"/>
      <Glyph symbol="f" tile="CryptRise2" mark="foe"/>
      <Glyph symbol="E" tile="CryptRise4" mark="foe"/>
      <Glyph symbol="g" tile="CryptDip2" mark="foe"/>
      <Glyph symbol="*" tile="CryptGround" actor="Brazier"/>
      <Glyph symbol="!" tile="CryptRise4" actor="Brazier"/>
      <Glyph symbol="c" tile="CryptGround" actor="Candles"/>
      <Glyph symbol="s" tile="CryptGround" actor="Statue"/>
      <Glyph symbol="p" tile="CryptGround" actor="Urn"/>
      <Glyph symbol="r" tile="CryptGround" actor="BonePile" chance="0.8"/>
      <Glyph symbol="k" tile="CryptGround" actor="PowderKeg" chance="0.7"/>
      <Glyph symbol="v" tile="CryptGround" actor="HealthVial" chance="0.4"/>
      <Glyph symbol="$" tile="CryptGround" actor="Helm" chance="0.3"/>
      <Glyph symbol="q" tile="CryptGround" actor="Keystone"/>
      <Glyph symbol="P" tile="PortalStone"/>
      <Glyph symbol="t" tile="CryptThreshold" actor="PortalGlow" mark="heart"/>
      <Glyph symbol="u" tile="CryptThreshold" mark="heart"/>
      <Glyph symbol="B" tile="BoneWall"/>
      <Glyph symbol="M" tile="MossyWall"/>
      <Glyph symbol="G" tile="CryptGround" actor="GhostLamp"/>
    </Legend>
  </ThemeDefinition>

  <!-- The Library -->
  <TileDefinition name="LibraryGround" extends="LibraryFloor" floorHeight="0" ceilingHeight="4" light="1.7"
                  floorTexture="textures/planks.png" wallTexture="textures/panelling.png"
                  upperTexture="textures/panelling.png"/>
  <TileDefinition name="LibraryPaving" extends="LibraryGround" floorTexture="textures/parquet.png"/>
  <TileDefinition name="LibraryPassage" extends="LibraryGround" isSky="false" ceilingHeight="2" ceilingTexture="textures/rafters.png"
                  upperTexture="textures/shelves.png"/>
  <TileDefinition name="LibraryRise1" extends="LibraryGround" floorHeight="0.25" floorTexture="textures/parquet.png"/>
  <TileDefinition name="LibraryRise2" extends="LibraryRise1" floorHeight="0.5"/>
  <TileDefinition name="LibraryRise3" extends="LibraryRise1" floorHeight="0.75"/>
  <TileDefinition name="LibraryRise4" extends="LibraryRise1" floorHeight="1"/>
  <TileDefinition name="LibraryRise5" extends="LibraryRise1" floorHeight="1.25"/>
  <TileDefinition name="LibraryRise6" extends="LibraryRise1" floorHeight="1.5"/>
  <TileDefinition name="LibraryDip1" extends="LibraryRise1" floorHeight="-0.25"/>
  <TileDefinition name="LibraryDip2" extends="LibraryRise1" floorHeight="-0.5"/>
  <TileDefinition name="LibraryPool" extends="LibraryGround" floorHeight="-0.25" floorTexture="textures/water_0.png"/>
  <TileDefinition name="LibraryBlock" extends="LibraryRise2" wallTexture="textures/panelling.png"/>
  <TileDefinition name="LibraryPile" extends="LibraryRise1" floorHeight="2" wallTexture="textures/shelves.png"/>
  <TileDefinition name="LibraryBarricade" extends="RottenWall" tileHeight="1"/>
  <TileDefinition name="LibraryRunes" extends="LibraryGround" floorTexture="textures/rune_circle.png"/>
  <TileDefinition name="LibraryRunesLow" extends="LibraryRunes" floorHeight="-0.5"/>
  <TileDefinition name="LibraryRunesMid" extends="LibraryRunes" floorHeight="0.5"/>
  <TileDefinition name="LibraryRunesHigh" extends="LibraryRunes" floorHeight="1"/>
  <TileDefinition name="LibraryThreshold" extends="LibraryPaving" floorTexture="textures/slab.png">
    <Trigger on="cross" action="Exit"/>
  </TileDefinition>
  <ThemeDefinition name="Library" rock="Panelling" passage="LibraryPassage" jamb="Panelling" lamp="Lantern"
                   gate="DescentGate" optionalGate="OptionalGate">
    <Legend>
      <Glyph symbol="#" tile="Damask"/>
      <Glyph symbol="%" tile="Bookcase"/>
      <Glyph symbol="O" tile="Panelling"/>
      <Glyph symbol="X" tile="RottenWall"/>
      <Glyph symbol="x" tile="LibraryBarricade"/>
      <Glyph symbol="." tile="LibraryGround"/>
      <Glyph symbol="," tile="LibraryPaving"/>
      <Glyph symbol="_" tile="LibraryPassage"/>
      <Glyph symbol="1" tile="LibraryRise1"/>
      <Glyph symbol="2" tile="LibraryRise2"/>
      <Glyph symbol="3" tile="LibraryRise3"/>
      <Glyph symbol="4" tile="LibraryRise4"/>
      <Glyph symbol="5" tile="LibraryRise5"/>
      <Glyph symbol="6" tile="LibraryRise6"/>
      <Glyph symbol="a" tile="LibraryDip1"/>
      <Glyph symbol="b" tile="LibraryDip2"/>
      <Glyph symbol="~" tile="LibraryPool"/>
      <Glyph symbol="=" tile="LibraryBlock"/>
      <Glyph symbol="H" tile="LibraryPile"/>
      <Glyph symbol="+" tile="LibraryPassage" mark="door"/>
      <Glyph symbol="h" tile="LibraryRunes" mark="heart"/>
      <Glyph symbol="W" tile="LibraryRunes" actor="Chandelier" offset="0.5,-0.5" mark="heart"/>
      <Glyph symbol="@" tile="LibraryRunesMid" mark="heart"/>
      <Glyph symbol="A" tile="LibraryRunesHigh" mark="heart"/>
      <Glyph symbol="Z" tile="LibraryRunesLow" mark="heart"/>
      <Glyph symbol="e" tile="LibraryGround" mark="foe"/>
      <Glyph symbol="f" tile="LibraryRise2" mark="foe"/>
      <Glyph symbol="E" tile="LibraryRise4" mark="foe"/>
      <Glyph symbol="g" tile="LibraryDip2" mark="foe"/>
      <Glyph symbol="*" tile="LibraryGround" actor="Candelabrum"/>
      <Glyph symbol="!" tile="LibraryRise4" actor="Candelabrum"/>
      <Glyph symbol="c" tile="LibraryGround" actor="Candles"/>
      <Glyph symbol="s" tile="LibraryGround" actor="SuitOfArmor"/>
      <Glyph symbol="p" tile="LibraryGround" actor="Lectern"/>
      <Glyph symbol="r" tile="LibraryGround" actor="BookPile" chance="0.8"/>
      <Glyph symbol="k" tile="LibraryGround" actor="PowderKeg" chance="0.7"/>
      <Glyph symbol="v" tile="LibraryGround" actor="HealthVial" chance="0.4"/>
      <Glyph symbol="$" tile="LibraryGround" actor="Helm" chance="0.3"/>
      <Glyph symbol="q" tile="LibraryGround" actor="Keystone"/>
      <Glyph symbol="P" tile="PortalStone"/>
      <Glyph symbol="t" tile="LibraryThreshold" actor="PortalGlow" mark="heart"/>
      <Glyph symbol="u" tile="LibraryThreshold" mark="heart"/>
      <Glyph symbol="R" tile="ScrollRack"/>
      <Glyph symbol="K" tile="Tapestry"/>
      <Glyph symbol="D" tile="LibraryGround" actor="Desk"/>
      <Glyph symbol="o" tile="LibraryGround" actor="Orrery"/>
    </Legend>
  </ThemeDefinition>

  <!-- The Foundry -->
  <TileDefinition name="FoundryGround" extends="Slag" floorHeight="0" ceilingHeight="4" light="1.5"
                  floorTexture="textures/slag.png" wallTexture="textures/iron_plates.png"
                  upperTexture="textures/firebrick.png"/>
  <TileDefinition name="FoundryPaving" extends="FoundryGround" floorTexture="textures/tread_plate.png"/>
  <TileDefinition name="FoundryPassage" extends="FoundryGround" isSky="false" ceilingHeight="2" ceilingTexture="textures/girders.png"
                  upperTexture="textures/pipes.png"/>
  <TileDefinition name="FoundryRise1" extends="FoundryGround" floorHeight="0.25" floorTexture="textures/tread_plate.png"/>
  <TileDefinition name="FoundryRise2" extends="FoundryRise1" floorHeight="0.5"/>
  <TileDefinition name="FoundryRise3" extends="FoundryRise1" floorHeight="0.75"/>
  <TileDefinition name="FoundryRise4" extends="FoundryRise1" floorHeight="1"/>
  <TileDefinition name="FoundryRise5" extends="FoundryRise1" floorHeight="1.25"/>
  <TileDefinition name="FoundryRise6" extends="FoundryRise1" floorHeight="1.5"/>
  <TileDefinition name="FoundryDip1" extends="FoundryRise1" floorHeight="-0.25"/>
  <TileDefinition name="FoundryDip2" extends="FoundryRise1" floorHeight="-0.5"/>
  <TileDefinition name="FoundryPool" extends="FoundryGround" floorHeight="-0.25" floorTexture="textures/lava_0.png"
                  floorScroll="0,0.15" damage="6" damagePeriod="0.5"/>
  <TileDefinition name="FoundryBlock" extends="FoundryRise2" wallTexture="textures/iron_plates.png"/>
  <TileDefinition name="FoundryPile" extends="FoundryRise1" floorHeight="2" wallTexture="textures/furnace.png"/>
  <TileDefinition name="FoundryBarricade" extends="CorrodedWall" tileHeight="1"/>
  <TileDefinition name="FoundryRunes" extends="FoundryGround" floorTexture="textures/rune_circle.png"/>
  <TileDefinition name="FoundryRunesLow" extends="FoundryRunes" floorHeight="-0.5"/>
  <TileDefinition name="FoundryRunesMid" extends="FoundryRunes" floorHeight="0.5"/>
  <TileDefinition name="FoundryRunesHigh" extends="FoundryRunes" floorHeight="1"/>
  <TileDefinition name="FoundryThreshold" extends="FoundryPaving" floorTexture="textures/slab.png">
    <Trigger on="cross" action="Exit"/>
  </TileDefinition>
  <ThemeDefinition name="Foundry" rock="Basalt" passage="FoundryPassage" jamb="IronWall" lamp="Lantern"
                   gate="DescentGate" optionalGate="OptionalGate">
    <Legend>
      <Glyph symbol="#" tile="Firebrick"/>
      <Glyph symbol="%" tile="ChainWall"/>
      <Glyph symbol="O" tile="Pipes"/>
      <Glyph symbol="X" tile="CorrodedWall"/>
      <Glyph symbol="x" tile="FoundryBarricade"/>
      <Glyph symbol="." tile="FoundryGround"/>
      <Glyph symbol="," tile="FoundryPaving"/>
      <Glyph symbol="_" tile="FoundryPassage"/>
      <Glyph symbol="1" tile="FoundryRise1"/>
      <Glyph symbol="2" tile="FoundryRise2"/>
      <Glyph symbol="3" tile="FoundryRise3"/>
      <Glyph symbol="4" tile="FoundryRise4"/>
      <Glyph symbol="5" tile="FoundryRise5"/>
      <Glyph symbol="6" tile="FoundryRise6"/>
      <Glyph symbol="a" tile="FoundryDip1"/>
      <Glyph symbol="b" tile="FoundryDip2"/>
      <Glyph symbol="~" tile="FoundryPool"/>
      <Glyph symbol="=" tile="FoundryBlock"/>
      <Glyph symbol="H" tile="FoundryPile"/>
      <Glyph symbol="+" tile="FoundryPassage" mark="door"/>
      <Glyph symbol="h" tile="FoundryRunes" mark="heart"/>
      <Glyph symbol="W" tile="FoundryRunes" actor="Lantern" offset="0.5,-0.5" mark="heart"/>
      <Glyph symbol="@" tile="FoundryRunesMid" mark="heart"/>
      <Glyph symbol="A" tile="FoundryRunesHigh" mark="heart"/>
      <Glyph symbol="Z" tile="FoundryRunesLow" mark="heart"/>
      <Glyph symbol="e" tile="FoundryGround" mark="foe"/>
      <Glyph symbol="f" tile="FoundryRise2" mark="foe"/>
      <Glyph symbol="E" tile="FoundryRise4" mark="foe"/>
      <Glyph symbol="g" tile="FoundryDip2" mark="foe"/>
      <Glyph symbol="*" tile="FoundryGround" actor="Crucible"/>
      <Glyph symbol="!" tile="FoundryRise4" actor="Crucible"/>
      <Glyph symbol="c" tile="FoundryGround" actor="Torch"/>
      <Glyph symbol="s" tile="FoundryGround" actor="Anvil"/>
      <Glyph symbol="p" tile="FoundryGround" actor="Ingots"/>
      <Glyph symbol="r" tile="FoundryGround" actor="ChainHook" chance="0.8"/>
      <Glyph symbol="k" tile="FoundryGround" actor="PowderKeg" chance="0.7"/>
      <Glyph symbol="v" tile="FoundryGround" actor="HealthVial" chance="0.4"/>
      <Glyph symbol="$" tile="FoundryGround" actor="Helm" chance="0.3"/>
      <Glyph symbol="q" tile="FoundryGround" actor="Keystone"/>
      <Glyph symbol="P" tile="PortalStone"/>
      <Glyph symbol="t" tile="FoundryThreshold" actor="PortalGlow" mark="heart"/>
      <Glyph symbol="u" tile="FoundryThreshold" mark="heart"/>
      <Glyph symbol="I" tile="IronWall"/>
      <Glyph symbol="G" tile="Gearworks"/>
      <Glyph symbol="V" tile="LavaFall"/>
      <Glyph symbol="j" tile="FoundryPool" actor="FireGlow"/>
      <Glyph symbol="l" tile="FoundryGround" actor="Gibbet"/>
    </Legend>
  </ThemeDefinition>

  <!-- The Ramparts -->
  <TileDefinition name="RampartsGround" extends="Grass" floorHeight="0" ceilingHeight="6" light="1.6"
                  floorTexture="textures/herringbone.png" wallTexture="textures/curtain_wall.png"
                  upperTexture="textures/curtain_wall.png"/>
  <TileDefinition name="RampartsPaving" extends="RampartsGround" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="RampartsPassage" extends="RampartsGround" isSky="false" ceilingHeight="2" ceilingTexture="textures/rafters.png"
                  upperTexture="textures/curtain_wall.png"/>
  <TileDefinition name="RampartsRise1" extends="RampartsGround" floorHeight="0.25" floorTexture="textures/slab.png"/>
  <TileDefinition name="RampartsRise2" extends="RampartsRise1" floorHeight="0.5"/>
  <TileDefinition name="RampartsRise3" extends="RampartsRise1" floorHeight="0.75"/>
  <TileDefinition name="RampartsRise4" extends="RampartsRise1" floorHeight="1"/>
  <TileDefinition name="RampartsRise5" extends="RampartsRise1" floorHeight="1.25"/>
  <TileDefinition name="RampartsRise6" extends="RampartsRise1" floorHeight="1.5"/>
  <TileDefinition name="RampartsDip1" extends="RampartsRise1" floorHeight="-0.25"/>
  <TileDefinition name="RampartsDip2" extends="RampartsRise1" floorHeight="-0.5"/>
  <TileDefinition name="RampartsPool" extends="RampartsGround" floorHeight="-0.25" floorTexture="textures/water_0.png"/>
  <TileDefinition name="RampartsBlock" extends="RampartsRise2" wallTexture="textures/tomb.png"/>
  <TileDefinition name="RampartsPile" extends="RampartsRise1" floorHeight="2" wallTexture="textures/hoarding.png"/>
  <TileDefinition name="RampartsBarricade" extends="CrumblingWall" tileHeight="1"/>
  <TileDefinition name="RampartsRunes" extends="RampartsGround" floorTexture="textures/rune_circle.png"/>
  <TileDefinition name="RampartsRunesLow" extends="RampartsRunes" floorHeight="-0.5"/>
  <TileDefinition name="RampartsRunesMid" extends="RampartsRunes" floorHeight="0.5"/>
  <TileDefinition name="RampartsRunesHigh" extends="RampartsRunes" floorHeight="1"/>
  <TileDefinition name="RampartsThreshold" extends="RampartsPaving" floorTexture="textures/slab.png">
    <Trigger on="cross" action="Exit"/>
  </TileDefinition>
  <TileDefinition name="RampartsWall" extends="Skyline" floorHeight="2" ceilingHeight="2"/>
  <TileDefinition name="RampartsLoopholes" extends="RampartsWall" wallTexture="textures/arrow_slits.png"/>
  <TileDefinition name="RampartsPier" extends="Tower" wallTexture="textures/ivy.png"/>
  <TileDefinition name="RampartsRuin" extends="CrumblingWall" tileHeight="2"/>
  <TileDefinition name="RampartsColumn" extends="Skyline" wallTexture="textures/pillar.png"/>
  <ThemeDefinition name="Ramparts" rock="CurtainWall" passage="RampartsPassage" jamb="RampartsPier" lamp="Lantern"
                   gate="DescentGate" optionalGate="OptionalGate">
    <Legend>
      <Glyph symbol="#" tile="RampartsWall"/>
      <Glyph symbol="%" tile="RampartsLoopholes"/>
      <Glyph symbol="O" tile="RampartsColumn"/>
      <Glyph symbol="X" tile="RampartsRuin"/>
      <Glyph symbol="x" tile="RampartsBarricade"/>
      <Glyph symbol="." tile="RampartsGround"/>
      <Glyph symbol="," tile="RampartsPaving"/>
      <Glyph symbol="_" tile="Path"/>
      <Glyph symbol="1" tile="RampartsRise1"/>
      <Glyph symbol="2" tile="RampartsRise2"/>
      <Glyph symbol="3" tile="RampartsRise3"/>
      <Glyph symbol="4" tile="RampartsRise4"/>
      <Glyph symbol="5" tile="RampartsRise5"/>
      <Glyph symbol="6" tile="RampartsRise6"/>
      <Glyph symbol="a" tile="RampartsDip1"/>
      <Glyph symbol="b" tile="RampartsDip2"/>
      <Glyph symbol="~" tile="RampartsPool"/>
      <Glyph symbol="=" tile="RampartsBlock"/>
      <Glyph symbol="H" tile="RampartsPile"/>
      <Glyph symbol="+" tile="RampartsPassage" mark="door"/>
      <Glyph symbol="h" tile="RampartsRunes" mark="heart"/>
      <Glyph symbol="W" tile="RampartsRunes" mark="heart"/>
      <Glyph symbol="@" tile="RampartsRunesMid" mark="heart"/>
      <Glyph symbol="A" tile="RampartsRunesHigh" mark="heart"/>
      <Glyph symbol="Z" tile="RampartsRunesLow" mark="heart"/>
      <Glyph symbol="e" tile="RampartsGround" mark="foe"/>
      <Glyph symbol="f" tile="RampartsRise2" mark="foe"/>
      <Glyph symbol="E" tile="RampartsRise4" mark="foe"/>
      <Glyph symbol="g" tile="RampartsDip2" mark="foe"/>
      <Glyph symbol="*" tile="RampartsGround" actor="Brazier"/>
      <Glyph symbol="!" tile="RampartsRise4" actor="Brazier"/>
      <Glyph symbol="c" tile="RampartsGround" actor="Torch"/>
      <Glyph symbol="s" tile="RampartsGround" actor="Gargoyle"/>
      <Glyph symbol="p" tile="RampartsGround" actor="Crates"/>
      <Glyph symbol="r" tile="RampartsGround" actor="BonePile" chance="0.8"/>
      <Glyph symbol="k" tile="RampartsGround" actor="PowderKeg" chance="0.7"/>
      <Glyph symbol="v" tile="RampartsGround" actor="HealthVial" chance="0.4"/>
      <Glyph symbol="$" tile="RampartsGround" actor="Helm" chance="0.3"/>
      <Glyph symbol="q" tile="RampartsGround" actor="Keystone"/>
      <Glyph symbol="P" tile="PortalStone"/>
      <Glyph symbol="t" tile="RampartsThreshold" actor="PortalGlow" mark="heart"/>
      <Glyph symbol="u" tile="RampartsThreshold" mark="heart"/>
      <Glyph symbol="T" tile="Tower"/>
      <Glyph symbol=";" tile="Grass"/>
      <Glyph symbol="Y" tile="Grass" actor="DeadTree"/>
      <Glyph symbol="y" tile="Grass" actor="Headstone"/>
      <Glyph symbol="G" tile="Grass" actor="GhostLamp"/>
      <Glyph symbol="C" tile="RampartsGround" actor="Cannon"/>
      <Glyph symbol="N" tile="RampartsGround" actor="Banner"/>
    </Legend>
  </ThemeDefinition>
</Definitions>
