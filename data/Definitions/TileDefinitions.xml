<Definitions>
  <!-- The Crypt -->
  <TileDefinition name="CryptWall" isSolid="true" wallTexture="textures/ashlar.png"/>
  <TileDefinition name="MossyWall" isSolid="true" wallTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="NicheWall" isSolid="true" wallTexture="textures/niches.png"/>
  <TileDefinition name="BoneWall" isSolid="true" wallTexture="textures/ossuary.png"/>
  <TileDefinition name="Pillar" isSolid="true" wallTexture="textures/pillar.png"/>
  <TileDefinition name="ArcadeWall" isSolid="true" wallTexture="textures/arcade.png"/>
  <TileDefinition name="Window" isSolid="true" wallTexture="textures/stained_glass.png"/>
  <TileDefinition name="Flagstones" ceilingHeight="2" floorTexture="textures/flagstones.png"
                  ceilingTexture="textures/vault.png" wallTexture="textures/trim.png"
                  upperTexture="textures/ashlar.png"/>
  <TileDefinition name="Stair" extends="Flagstones" floorTexture="textures/slab.png"/>
  <TileDefinition name="Aisle" extends="Flagstones" light="1.2" upperTexture="textures/arcade.png"/>
  <TileDefinition name="Nave" extends="Flagstones" ceilingHeight="4" light="1.2"
                  floorTexture="textures/chequer.png"/>
  <TileDefinition name="Carpet" extends="Nave" floorTexture="textures/carpet.png"/>
  <TileDefinition name="Apse" extends="Nave" floorHeight="0.25" light="2" floorTexture="textures/slab.png"/>
  <TileDefinition name="TombFloor" extends="Flagstones" floorHeight="1" ceilingHeight="3"/>
  <TileDefinition name="Sarcophagus" extends="TombFloor" floorHeight="1.5" floorTexture="textures/slab.png"
                  wallTexture="textures/tomb.png"/>
  <TileDefinition name="Catacomb" extends="Flagstones" floorHeight="-1" ceilingHeight="1"
                  upperTexture="textures/ossuary.png"/>
  <TileDefinition name="Charnel" extends="Catacomb" ceilingHeight="2" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="Walkway" extends="Flagstones" floorHeight="-1" ceilingHeight="2"
                  floorTexture="textures/cobbles.png" upperTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="Water" extends="Walkway" floorHeight="-1.25" light="1.3"
                  floorTexture="textures/water_0.png"/>

  <!-- The Library -->
  <TileDefinition name="Bookcase" isSolid="true" wallTexture="textures/shelves.png"/>
  <TileDefinition name="ScrollRack" isSolid="true" wallTexture="textures/scroll_racks.png"/>
  <TileDefinition name="Panelling" isSolid="true" wallTexture="textures/panelling.png"/>
  <TileDefinition name="Damask" isSolid="true" wallTexture="textures/damask.png"/>
  <TileDefinition name="Tapestry" isSolid="true" wallTexture="textures/tapestry.png"/>
  <TileDefinition name="LibraryFloor" ceilingHeight="4" light="1.7" floorTexture="textures/planks.png"
                  ceilingTexture="textures/coffers.png" wallTexture="textures/planks.png"
                  upperTexture="textures/shelves.png"/>
  <TileDefinition name="LibraryCarpet" extends="LibraryFloor" floorTexture="textures/carpet.png"/>
  <TileDefinition name="Stack" extends="LibraryFloor" floorHeight="2" wallTexture="textures/shelves.png"/>
  <TileDefinition name="Study" extends="LibraryFloor" ceilingHeight="2" floorTexture="textures/parquet.png"
                  ceilingTexture="textures/rafters.png" upperTexture="textures/panelling.png"/>

  <!-- The Foundry -->
  <TileDefinition name="IronWall" isSolid="true" wallTexture="textures/iron_plates.png"/>
  <TileDefinition name="Firebrick" isSolid="true" wallTexture="textures/firebrick.png"/>
  <TileDefinition name="ChainWall" isSolid="true" wallTexture="textures/chained_brick.png"/>
  <TileDefinition name="Pipes" isSolid="true" wallTexture="textures/pipes.png"/>
  <TileDefinition name="Gearworks" isSolid="true" wallTexture="textures/gearworks.png"/>
  <TileDefinition name="Basalt" isSolid="true" wallTexture="textures/basalt.png"/>
  <TileDefinition name="LavaFall" isSolid="true" wallTexture="textures/lava_0.png" wallScroll="0,-0.5"/>
  <TileDefinition name="Slag" floorHeight="-2" ceilingHeight="2" light="1.4"
                  floorTexture="textures/slag.png" ceilingTexture="textures/girders.png"
                  wallTexture="textures/basalt.png" upperTexture="textures/firebrick.png"/>
  <TileDefinition name="IronFloor" extends="Slag" floorTexture="textures/tread_plate.png"
                  wallTexture="textures/iron_plates.png" upperTexture="textures/iron_plates.png"/>
  <TileDefinition name="Furnace" extends="IronFloor" floorHeight="0" wallTexture="textures/furnace.png"/>
  <TileDefinition name="Lava" extends="Slag" floorHeight="-2.25" floorTexture="textures/lava_0.png"
                  floorScroll="0,0.15" damage="8" damagePeriod="0.5"/>

  <!-- The Ramparts -->
  <TileDefinition name="CurtainWall" isSolid="true" wallTexture="textures/curtain_wall.png"/>
  <TileDefinition name="Hoarding" isSolid="true" wallTexture="textures/hoarding.png"/>
  <TileDefinition name="Grass" isSky="true" ceilingHeight="6" light="1.6" floorTexture="textures/grass.png"
                  wallTexture="textures/mossy_ashlar.png" upperTexture="textures/curtain_wall.png"/>
  <TileDefinition name="Path" extends="Grass" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="Pool" extends="Grass" floorHeight="-0.25" floorTexture="textures/water_0.png"/>
  <TileDefinition name="Grave" extends="Grass" floorHeight="0.5" floorTexture="textures/slab.png"
                  wallTexture="textures/tomb.png"/>
  <TileDefinition name="TerraceStair" extends="Grass" floorTexture="textures/slab.png"
                  wallTexture="textures/trim.png"/>
  <TileDefinition name="Terrace" extends="Grass" floorHeight="1" floorTexture="textures/herringbone.png"
                  wallTexture="textures/curtain_wall.png"/>
  <TileDefinition name="Parapet" extends="Terrace" floorHeight="1.5" floorTexture="textures/slab.png"
                  isWalkable="false"/>

  <!-- Shut, but under the sky, so that the sky shows above it: the edge of an outdoor place. -->
  <TileDefinition name="Skyline" extends="Terrace" floorHeight="3" ceilingHeight="3"/>
  <TileDefinition name="Tower" extends="Skyline" floorHeight="6" ceilingHeight="6"
                  wallTexture="textures/tower_windows.png"/>

  <!-- Doors, for a floor at 0. A door is two tiles square, and its picture starts on even coordinates. -->
  <TileDefinition name="Doorway" extends="Flagstones" floorTexture="textures/slab.png"
                  ceilingTexture="textures/slab.png"/>
  <TileDefinition name="DoorTrack" isSolid="true" wallTexture="textures/door_track.png"/>
  <TileDefinition name="Shutter" extends="Doorway" ceilingHeight="0"
                  ceilingTexture="textures/iron_plates.png" upperTexture="textures/iron_plates.png"/>
  <TileDefinition name="Door" extends="Shutter" upperTexture="textures/door.png">
    <Trigger on="use" action="Door" repeats="true" by="anyone"/>
  </TileDefinition>
  <TileDefinition name="SunDoor" extends="Shutter" upperTexture="textures/sun_door.png">
    <Trigger on="use" action="OpenDoor" key="SunKey"/>
  </TileDefinition>
  <TileDefinition name="MoonDoor" extends="Shutter" upperTexture="textures/moon_door.png">
    <Trigger on="use" action="OpenDoor" key="MoonKey"/>
  </TileDefinition>
  <TileDefinition name="SkullDoor" extends="Shutter" upperTexture="textures/skull_door.png">
    <Trigger on="use" action="OpenDoor" key="SkullKey"/>
  </TileDefinition>
  <TileDefinition name="SecretDoor" extends="Shutter" ceilingTexture="textures/slab.png"
                  upperTexture="textures/cracked_ashlar.png">
    <Trigger on="use" action="OpenSecretDoor"/>
  </TileDefinition>

  <!-- A switch is a shut niche, one tile high, to which a map adds its trigger. -->
  <TileDefinition name="Lever" extends="Flagstones" floorHeight="1" ceilingHeight="1"
                  wallTexture="textures/lever_off.png"/>
  <TileDefinition name="Seal" extends="Lever" wallTexture="textures/seal_off.png"/>
  <TileDefinition name="Lift" extends="Flagstones" floorHeight="2" ceilingHeight="4"
                  floorTexture="textures/lift_deck.png" wallTexture="textures/lift_side.png">
    <Trigger on="use" action="Lift" repeats="true"/>
    <Trigger on="cross" action="Lift" repeats="true"/>
  </TileDefinition>
  <TileDefinition name="RuneCircle" extends="Flagstones" floorTexture="textures/rune_circle.png"/>
  <TileDefinition name="Portal" isSolid="true" wallTexture="textures/exit_0.png"/>
  <TileDefinition name="Threshold" extends="Doorway">
    <Trigger on="cross" action="Exit"/>
  </TileDefinition>
</Definitions>
