<Definitions>
  <!-- Walls -->
  <TileDefinition name="CryptWall" isSolid="true" wallTexture="textures/ashlar.png"/>
  <TileDefinition name="MossyWall" isSolid="true" wallTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="NicheWall" isSolid="true" wallTexture="textures/niches.png"/>
  <TileDefinition name="BoneWall" isSolid="true" wallTexture="textures/ossuary.png"/>
  <TileDefinition name="Pillar" isSolid="true" wallTexture="textures/pillar.png"/>
  <TileDefinition name="ArcadeWall" isSolid="true" wallTexture="textures/arcade.png"/>
  <TileDefinition name="Window" isSolid="true" wallTexture="textures/stained_glass.png"/>
  <TileDefinition name="Bookcase" isSolid="true" wallTexture="textures/shelves.png"/>

  <!-- The nave -->
  <TileDefinition name="Flagstones" ceilingHeight="2" floorTexture="textures/flagstones.png"
                  ceilingTexture="textures/vault.png" wallTexture="textures/trim.png"
                  upperTexture="textures/ashlar.png"/>
  <TileDefinition name="Aisle" extends="Flagstones" upperTexture="textures/arcade.png"/>
  <TileDefinition name="Nave" extends="Flagstones" ceilingHeight="4" light="1.2" floorTexture="textures/chequer.png"/>
  <TileDefinition name="Carpet" extends="Nave" floorTexture="textures/carpet.png"/>
  <TileDefinition name="Apse" extends="Nave" floorHeight="0.25" light="2" floorTexture="textures/slab.png"/>
  <TileDefinition name="Altar" extends="Apse" floorHeight="0.5" wallTexture="textures/tomb.png"/>
  <TileDefinition name="NaveStair1" extends="Nave" floorHeight="0.25" floorTexture="textures/slab.png"/>
  <TileDefinition name="NaveStair2" extends="Nave" floorHeight="0.5" floorTexture="textures/slab.png"/>
  <TileDefinition name="NaveStair3" extends="Nave" floorHeight="0.75" floorTexture="textures/slab.png"/>
  <TileDefinition name="Landing" extends="Nave" floorHeight="1" floorTexture="textures/flagstones.png"/>

  <!-- Stairs under a roof, a quarter of a tile to the step -->
  <TileDefinition name="StairUp1" extends="Flagstones" floorHeight="0.25" ceilingHeight="2.25"
                  floorTexture="textures/slab.png"/>
  <TileDefinition name="StairUp2" extends="Flagstones" floorHeight="0.5" ceilingHeight="2.5"
                  floorTexture="textures/slab.png"/>
  <TileDefinition name="StairUp3" extends="Flagstones" floorHeight="0.75" ceilingHeight="2.75"
                  floorTexture="textures/slab.png"/>
  <TileDefinition name="StairDown1" extends="Flagstones" floorHeight="-0.25" ceilingHeight="1.5"
                  floorTexture="textures/slab.png"/>
  <TileDefinition name="StairDown2" extends="Flagstones" floorHeight="-0.5" ceilingHeight="1.25"
                  floorTexture="textures/slab.png"/>
  <TileDefinition name="StairDown3" extends="Flagstones" floorHeight="-0.75" ceilingHeight="1.0"
                  floorTexture="textures/slab.png"/>

  <!-- The tombs -->
  <TileDefinition name="TombFloor" extends="Flagstones" floorHeight="1" ceilingHeight="3"/>
  <TileDefinition name="TombDoorway" extends="TombFloor" ceilingHeight="2.5" ceilingTexture="textures/slab.png"
                  upperTexture="textures/trim.png"/>
  <TileDefinition name="Sarcophagus" extends="TombFloor" floorHeight="1.5" floorTexture="textures/slab.png"
                  wallTexture="textures/tomb.png"/>

  <!-- The ossuary and the cistern -->
  <TileDefinition name="Catacomb" extends="Flagstones" floorHeight="-1" ceilingHeight="1" light="0.85"
                  upperTexture="textures/ossuary.png"/>
  <TileDefinition name="Charnel" extends="Catacomb" ceilingHeight="2" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="Walkway" extends="Flagstones" floorHeight="-1" ceilingHeight="2"
                  floorTexture="textures/cobbles.png" upperTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="Water" extends="Walkway" floorHeight="-1.25" light="1.3" floorTexture="textures/water.png"/>
  <TileDefinition name="MoonlitWater" extends="Water" isSky="true" ceilingHeight="4" light="1.8"/>

  <!-- The library -->
  <TileDefinition name="LibraryFloor" ceilingHeight="4" light="1.3" floorTexture="textures/planks.png"
                  ceilingTexture="textures/coffers.png" wallTexture="textures/planks.png"
                  upperTexture="textures/shelves.png"/>
  <TileDefinition name="LibraryCarpet" extends="LibraryFloor" floorTexture="textures/carpet.png"/>
  <TileDefinition name="Stack" extends="LibraryFloor" floorHeight="2" wallTexture="textures/shelves.png"/>
  <TileDefinition name="LibraryStair1" extends="LibraryFloor" floorHeight="0.25"/>
  <TileDefinition name="LibraryStair2" extends="LibraryFloor" floorHeight="0.5"/>
  <TileDefinition name="LibraryStair3" extends="LibraryFloor" floorHeight="0.75"/>
  <TileDefinition name="Gallery" extends="LibraryFloor" floorHeight="1" wallTexture="textures/shelves.png"/>

  <!-- Under the sky -->
  <TileDefinition name="Grass" isSky="true" ceilingHeight="3" light="1.6" floorTexture="textures/grass.png"
                  wallTexture="textures/mossy_ashlar.png" upperTexture="textures/ashlar.png"/>
  <TileDefinition name="Path" extends="Grass" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="Pool" extends="Grass" floorHeight="-0.25" floorTexture="textures/water.png"/>
  <TileDefinition name="Grave" extends="Grass" floorHeight="0.5" floorTexture="textures/slab.png"
                  wallTexture="textures/tomb.png"/>
  <TileDefinition name="TerraceStair1" extends="Grass" floorHeight="0.25" floorTexture="textures/slab.png"
                  wallTexture="textures/trim.png"/>
  <TileDefinition name="TerraceStair2" extends="Grass" floorHeight="0.5" floorTexture="textures/slab.png"
                  wallTexture="textures/trim.png"/>
  <TileDefinition name="TerraceStair3" extends="Grass" floorHeight="0.75" floorTexture="textures/slab.png"
                  wallTexture="textures/trim.png"/>
  <TileDefinition name="Terrace" extends="Grass" floorHeight="1" floorTexture="textures/flagstones.png"/>
  <TileDefinition name="Parapet" extends="Terrace" floorHeight="1.5" floorTexture="textures/slab.png"
                  wallTexture="textures/ashlar.png"/>
</Definitions>
