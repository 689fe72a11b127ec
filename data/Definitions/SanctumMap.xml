<!-- The campaign's last map, in sectors. The way: causeway, porter's hall, court; then, in either order, scriptorium and
     theatre (sun key), and chained room and observatory (moon key); then the Archivist's hall, and the book. -->
<Definitions>
  <!-- All is under one high sky. What is left of the building stands in a gulf, which nobody can walk into. -->
  <TileDefinition name="SanctumFloor" extends="LibraryFloor" isSky="true" ceilingHeight="24" light="1.7"
                  floorTexture="textures/chequer.png" wallTexture="textures/ashlar.png"/>
  <TileDefinition name="SanctumBoards" extends="SanctumFloor" floorTexture="textures/parquet.png"
                  wallTexture="textures/shelves.png"/>
  <TileDefinition name="SanctumStep" extends="SanctumFloor" floorTexture="textures/slab.png"/>
  <TileDefinition name="SanctumShelf" extends="SanctumBoards" floorHeight="5" floorTexture="textures/planks.png"
                  isWalkable="false"/>
  <TileDefinition name="SanctumStone" extends="SanctumStep" floorHeight="10" wallTexture="textures/arcade.png"
                  isWalkable="false"/>
  <TileDefinition name="SanctumGulf" extends="SanctumStone" floorHeight="-8" floorTexture="textures/water_0.png"
                  wallTexture="textures/ashlar.png" light="0.5"/>

  <!-- Doors and shelves sink; bridges rise out of the gulf. -->
  <ActionDefinition name="SanctumOpen" extends="OpenDoor">
    <Move plane="floor" to="start" offset="-2" speed="2"/>
  </ActionDefinition>
  <ActionDefinition name="SanctumOpenSecret" extends="SanctumOpen" isHidden="true"/>
  <ActionDefinition name="SanctumYield" extends="LowerFloor" message="The key comes down, and a bridge comes up">
    <Move speed="2"/>
  </ActionDefinition>
  <ActionDefinition name="SanctumRaise" extends="RaiseFloor">
    <Move to="start" offset="8" speed="6"/>
  </ActionDefinition>
  <ActionDefinition name="SanctumFall" extends="LowerFloor">
    <Move to="start" offset="-10" speed="6"/>
  </ActionDefinition>
  <ActionDefinition name="SanctumEnd" extends="SanctumFall" message="The book is still open" music="music/title.ogg"/>
  <ActionDefinition name="SanctumHint" message="Both keys, of course"/>

  <!-- At home he lasts long enough to bring down all eight piers, and the books come when he calls. -->
  <ActorDefinition name="Head Archivist" extends="Archivist" health="7000" spawnActor="Grimoire" spawnNum="2"
                   spawnPeriod="7"/>

  <!-- Light stone: a falling rib hurts, where a common wall would kill. -->
  <MaterialDefinition name="SanctumRib" extends="Wardstone" weight="2"/>

  <!-- One stands by each pier and breaks with it, and a bay of the wall falls when it does. -->
  <ActorDefinition name="SanctumGlass" extends="CrystalBall" isShootable="true" health="5" bleeds="false"
                   drops="TeleportFlash"/>

  <MapDefinition name="Sanctum" extends="UnderTheStorm" title="The Sanctum" music="music/library.ogg"
                 ambientColor="200,225,220" ambientIntensity="0.23" fogColor="10,28,32" fogDensity="0.016">
    <Prologue>
      He was a good archivist. He only thought it a pity that so much had been written, and so little of it let out.

      What is left of his rooms is held up by habit.
    </Prologue>
    <Epilogue>
      The book is open at the last page. He had nearly finished.

      You would like to know how it ends. You shut it, and put the chain back, and sit on it until the wind drops.

      In the morning there are forty thousand books to shelve, and several walls to explain. There is nobody to explain them to. You begin with A.
    </Epilogue>
    <Sectors>
      <!-- The gulf, and the bookcases adrift over it -->
      <Sector tile="Skyline" points="-7,-29 71,-29 87,-13 87,85 71,101 -7,101 -23,85 -23,-13" floorHeight="-8"
              ceilingHeight="-8"/>
      <Sector tile="SanctumGulf" points="-6,-28 70,-28 86,-12 86,84 70,100 -6,100 -22,84 -22,-12"/>
      <Sector tile="SanctumGulf" points="24,-15.25 26.5,-13.75 26,-12.75 23.5,-14.25" light="2">
        <Slab bottom="2" top="4" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="41,-10.25 40,-7.5 39,-7.75 40,-10.5" light="2" isWalkable="true">
        <Slab bottom="1" top="3" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="21,-5.5 22,-2.75 21,-2.5 20,-5.25" light="2">
        <Slab bottom="6" top="8" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="43.75,3 46.5,4 46.25,5 43.5,4" light="2">
        <Slab bottom="1" top="3" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="39.5,-19 36.75,-18 36.5,-19 39.25,-20" light="2">
        <Slab bottom="-1" top="1" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="15.5,3.5 13.25,5.25 12.5,4.5 14.75,2.75" light="2" isWalkable="true">
        <Slab bottom="2" top="4" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="49.75,-3.5 51.25,-1 50.25,-0.5 48.75,-3" light="2" isWalkable="true">
        <Slab bottom="3" top="5" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="49.25,28.75 51.5,30.5 50.75,31.25 48.5,29.5" light="2" isWalkable="true">
        <Slab bottom="2" top="4" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="50.75,11.5 50.25,14.5 49.25,14.5 49.75,11.5" light="2" isWalkable="true">
        <Slab bottom="1" top="3" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="16.25,31 14.75,33.5 13.75,33 15.25,30.5" light="2" isWalkable="true">
        <Slab bottom="2" top="4" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="4,60.5 5,63.25 4,63.5 3,60.75" light="2">
        <Slab bottom="5" top="7" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="61.25,63 59.75,65.5 58.75,65 60.25,62.5" light="2">
        <Slab bottom="6" top="8" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="4.75,77 7.5,78 7.25,79 4.5,78" light="2">
        <Slab bottom="9" top="11" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="59.5,81.75 57,83.25 56.5,82.25 59,80.75" light="2">
        <Slab bottom="3" top="5" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="19.25,90.75 21.5,92.5 20.75,93.25 18.5,91.5" light="2">
        <Slab bottom="7" top="9" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumGulf" points="44.75,91.5 44.25,94.5 43.25,94.5 43.75,91.5" light="2">
        <Slab bottom="10" top="12" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <!-- The causeway -->
      <Sector tile="SanctumStep"
              points="30.75,-23 33.25,-23 35,-21.25 35,-18.75 33.25,-17 30.75,-17 29,-18.75 29,-21.25"/>
      <Sector tile="SanctumFloor" points="30,-18 34,-18 34,0 30,0"/>
      <Sector tile="SanctumFloor" points="29,-11 35,-11 37,-9 37,-7 35,-5 29,-5 27,-7 27,-9"/>
      <Sector tile="SanctumFloor" points="31,-19 33,-19 33,0 31,0" floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumStone" points="29,-15 30,-15 30,-14 29,-14" floorHeight="5"
              wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="34,-15 35,-15 35,-14 34,-14" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="29,-3 30,-3 30,-2 29,-2" floorHeight="2" wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="34,-3 35,-3 35,-2 34,-2" floorHeight="6" wallTexture="textures/pillar.png"/>
      <!-- The porter's hall. Secret: one rack of scrolls among the books -->
      <Sector tile="SanctumShelf" points="22,0 42,0 42,14 22,14"/>
      <Sector tile="SanctumStone" points="26,-0.5 38,-0.5 38,1 26,1" floorHeight="6"/>
      <Sector tile="SanctumBoards" points="26,2 38,2 39,3 39,11 38,12 26,12 25,11 25,3">
        <Slab bottom="4" top="5" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="31,4.5 33,4.5 34.5,6 34.5,8 33,9.5 31,9.5 29.5,8 29.5,6"
              floorTexture="textures/chequer.png" light="2.4"/>
      <Sector tile="SanctumFloor" points="30,-0.5 34,-0.5 34,2 30,2">
        <Slab bottom="3" top="4" sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="30,12 34,12 34,14 30,14">
        <Slab bottom="3" top="5" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumShelf" points="27,4 28,4 28,6 27,6">
        <Part points="27,8 28,8 28,10 27,10"/>
        <Part points="36,4 37,4 37,6 36,6"/>
        <Part points="36,8 37,8 37,10 36,10"/>
      </Sector>
      <Sector tile="SanctumBoards" points="22.5,4.5 24.5,4.5 24.5,9.5 22.5,9.5" isSecret="true">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="24.5,6 25,6 25,8 24.5,8" floorHeight="2"
              wallTexture="textures/scroll_racks.png">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
        <Trigger on="use" action="SanctumOpenSecret"/>
      </Sector>
      <!-- The court, from which both wings start and to which both return -->
      <Sector tile="SanctumStone" points="19,14 45,14 45,47 19,47" floorHeight="0.5"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="SanctumFloor" points="22,14 42,14 44,16 44,40 42,42 22,42 20,40 20,16"
              floorTexture="textures/flagstones.png"/>
      <Sector tile="SanctumFloor" points="31,14 33,14 33,38 31,38" floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumStep" points="30.25,22 33.75,22 36,24.25 36,27.75 33.75,30 30.25,30 28,27.75 28,24.25"
              floorHeight="0.25" wallTexture="textures/trim.png"/>
      <Sector tile="SanctumFloor"
              points="30.75,22.75 33.25,22.75 35.25,24.75 35.25,27.25 33.25,29.25 30.75,29.25 28.75,27.25 28.75,24.75"
              floorTexture="textures/water_0.png"/>
      <Sector tile="SanctumStep" points="31.5,25 32.5,25 33,25.5 33,26.5 32.5,27 31.5,27 31,26.5 31,25.5"
              floorHeight="1.25" wallTexture="textures/tomb.png"/>
      <Sector tile="SanctumStep" points="28,36 36,36 36,37 28,37" floorHeight="0.33"/>
      <Sector tile="SanctumStep" points="28,37 36,37 36,38 28,38" floorHeight="0.67"/>
      <Sector tile="SanctumStep" points="28,38 36,38 36,39 28,39" floorHeight="1"/>
      <Sector tile="SanctumStep" points="28,39 36,39 36,40 28,40" floorHeight="1.33"/>
      <Sector tile="SanctumStep" points="28,40 36,40 36,41 28,41" floorHeight="1.67"/>
      <Sector tile="SanctumStep" points="28,41 36,41 36,42 28,42" floorHeight="2"/>
      <Sector tile="SanctumStep" points="24,42 40,42 40,46 24,46" floorHeight="2"/>
      <Sector tile="SanctumStone" points="23,22 24,22 24,23 23,23" floorHeight="6" wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="23,27 24,27 24,28 23,28" floorHeight="6" wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="23,32 24,32 24,33 23,33" floorHeight="2.5"
              wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="40,22 41,22 41,23 40,23" floorHeight="3" wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="40,27 41,27 41,28 40,28" floorHeight="6" wallTexture="textures/pillar.png"/>
      <Sector tile="SanctumStone" points="40,32 41,32 41,33 40,33" floorHeight="6" wallTexture="textures/pillar.png"/>
      <!-- What is left of a cloister -->
      <Sector tile="SanctumFloor" points="23,23 24,23 24,27 23,27" floorTexture="textures/flagstones.png">
        <Part points="40,28 41,28 41,32 40,32"/>
        <Slab bottom="4" top="6" topTexture="textures/slab.png" bottomTexture="textures/slab.png"
              sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="25,30 28,31 28,35 25,36 24,34" floorTexture="textures/grass.png">
        <Part points="36,18 39,16 42,18 41,21.5 39,22 39,25 37,23"/>
      </Sector>
      <Sector tile="SanctumBoards" points="24.75,20 27.5,21.25 27.25,22 24.5,20.75" floorHeight="0.75"
              floorTexture="textures/shelves.png" wallTexture="textures/planks.png">
        <Part points="39,32.5 36.75,34.25 36,33.5 38.25,31.75"/>
      </Sector>
      <Sector tile="SanctumFloor" points="19,18 20,18 20,21 19,21">
        <Slab bottom="2.5" top="4" topTexture="textures/slab.png" bottomTexture="textures/slab.png"
              sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="19,17 20,17 20,18 19,18" floorHeight="4.5"
              wallTexture="textures/pillar.png">
        <Part points="19,21 20,21 20,22 19,22"/>
      </Sector>
      <Sector tile="SanctumFloor" points="44,18 45,18 45,21 44,21">
        <Slab bottom="2.5" top="4" topTexture="textures/slab.png" bottomTexture="textures/slab.png"
              sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="44,17 45,17 45,18 44,18" floorHeight="4.5"
              wallTexture="textures/pillar.png">
        <Part points="44,21 45,21 45,22 44,22"/>
      </Sector>
      <!-- Each bridge that rises brings company to the court -->
      <Sector tile="SanctumBoards" points="22.5,12.25 29.5,12.25 29.5,13.5 22.5,13.5">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="23,13.5 29,13.5 29,14 23,14" floorHeight="2"
              wallTexture="textures/shelves.png" tag="SunGates">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="34.5,12.25 41.5,12.25 41.5,13.5 34.5,13.5">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="35,13.5 41,13.5 41,14 35,14" floorHeight="2"
              wallTexture="textures/shelves.png" tag="MoonGates">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
      </Sector>
      <!-- The scriptorium. The scribes sit under a loft on one rotten post, and a rotten case cuts the corner -->
      <Sector tile="SanctumFloor" points="14,18 19,18 19,21 14,21"/>
      <Sector tile="SanctumShelf" points="-9,5 15,5 15,29 -9,29" floorHeight="6"/>
      <Sector tile="SanctumBoards" points="-7,8 13,8 13,26 -7,26">
        <Slab bottom="5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="13,18 15,18 15,21 13,21">
        <Slab bottom="2.5" top="6" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="4,10 9,9 11,12 10,16 6,17 3,14" light="2.4"/>
      <Sector tile="SanctumShelf" points="1,14 2,14 2,26 1,26" floorHeight="6"/>
      <Sector tile="SanctumBoards" points="1,22 2,22 2,24 1,24">
        <Slab bottom="2" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="-4,7.5 -2,7.5 -2,8 -4,8" floorHeight="6"
              wallTexture="textures/stained_glass.png">
        <Part points="2,7.5 4,7.5 4,8 2,8"/>
        <Part points="8,7.5 10,7.5 10,8 8,8"/>
        <Part points="-7.5,12 -7,12 -7,14 -7.5,14"/>
        <Part points="-7.5,18 -7,18 -7,20 -7.5,20"/>
      </Sector>
      <Sector tile="SanctumBoards" points="5,22 10,22 10,22.75 5,22.75" floorHeight="0.5"
              wallTexture="textures/panelling.png">
        <Part points="5,24 10,24 10,24.75 5,24.75"/>
        <Part points="-7,15 -4,15 -4,15.75 -7,15.75"/>
        <Part points="-7,21 -4,21 -4,21.75 -7,21.75"/>
        <Slab bottom="5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="5.5,11.5 8.5,11 9.5,12.5 9,15 6.5,15.5 5,13.5" floorHeight="-0.25"
              floorTexture="textures/water_0.png" wallTexture="textures/planks.png" light="2.4"/>
      <Sector tile="SanctumBoards" points="5,18 5.75,18 5.75,21 5,21" floorHeight="0.5"
              wallTexture="textures/panelling.png">
        <Part points="8,18 8.75,18 8.75,21 8,21"/>
        <Slab bottom="5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumShelf"
              points="10.75,16 11.25,16 11.5,16.25 11.5,16.75 11.25,17 10.75,17 10.5,16.75 10.5,16.25"
              floorHeight="6" wallTexture="textures/panelling.png">
        <Part points="10.75,22 11.25,22 11.5,22.25 11.5,22.75 11.25,23 10.75,23 10.5,22.75 10.5,22.25"/>
        <Part points="2.75,9 3.25,9 3.5,9.25 3.5,9.75 3.25,10 2.75,10 2.5,9.75 2.5,9.25"/>
      </Sector>
      <Sector tile="SanctumBoards" points="11.5,11 12,14 11,14 10.5,11" floorHeight="1"
              floorTexture="textures/shelves.png" wallTexture="textures/planks.png">
        <Slab bottom="5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <!-- The theatre. The sun key comes down when the audience is dead. Secret: shoot the seal -->
      <Sector tile="SanctumShelf" points="-7.75,28 3.75,28 12,36.25 12,47.75 3.75,56 -7.75,56 -16,47.75 -16,36.25"
              floorHeight="6"/>
      <Sector tile="SanctumBoards" points="-6.25,32 2.25,32 8,37.75 8,46.25 2.25,52 -6.25,52 -12,46.25 -12,37.75"
              floorHeight="1.5" wallTexture="textures/panelling.png"/>
      <Sector tile="SanctumStep" points="-4,26 0,26 0,27 -4,27" floorHeight="0.3">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-4,27 0,27 0,28 -4,28" floorHeight="0.6">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-4,28 0,28 0,29 -4,29" floorHeight="0.9">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-4,29 0,29 0,30 -4,30" floorHeight="1.2">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-4,30 0,30 0,31 -4,31" floorHeight="1.5">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-4,31 0,31 0,32 -4,32" floorHeight="1.5">
        <Slab bottom="4.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards"
              points="-5.5,33.5 1.5,33.5 6.5,38.5 6.5,45.5 1.5,50.5 -5.5,50.5 -10.5,45.5 -10.5,38.5"
              floorHeight="1.2" wallTexture="textures/panelling.png" floorTexture="textures/planks.png"/>
      <Sector tile="SanctumBoards"
              points="-5.25,34.25 1.25,34.25 5.75,38.75 5.75,45.25 1.25,49.75 -5.25,49.75 -9.75,45.25 -9.75,38.75"
              floorHeight="0.9" wallTexture="textures/panelling.png" floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumBoards" points="-5,35 1,35 5,39 5,45 1,49 -5,49 -9,45 -9,39" floorHeight="0.6"
              wallTexture="textures/panelling.png" floorTexture="textures/planks.png"/>
      <Sector tile="SanctumBoards"
              points="-4.5,35.75 0.5,35.75 4.25,39.5 4.25,44.5 0.5,48.25 -4.5,48.25 -8.25,44.5 -8.25,39.5"
              floorHeight="0.3" wallTexture="textures/panelling.png" floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumBoards"
              points="-4.25,36.5 0.25,36.5 3.5,39.75 3.5,44.25 0.25,47.5 -4.25,47.5 -7.5,44.25 -7.5,39.75"
              wallTexture="textures/panelling.png" floorTexture="textures/chequer.png"/>
      <Sector tile="SanctumStep" points="-3.25,39 -0.75,39 1,40.75 1,43.25 -0.75,45 -3.25,45 -5,43.25 -5,40.75"
              floorTexture="textures/rune_circle.png">
        <Trigger on="cross" action="SanctumOpen" target="Stalls"/>
        <Trigger on="cross" action="SanctumOpen" target="Gods" delay="7"/>
      </Sector>
      <Sector tile="SanctumStep"
              points="-2.38,41.25 -1.62,41.25 -1.25,41.62 -1.25,42.38 -1.62,42.75 -2.38,42.75 -2.75,42.38 -2.75,41.62"
              floorHeight="2.5" wallTexture="textures/pillar.png" tag="SunPlinth"/>
      <Sector tile="SanctumBoards" points="-15.5,38 -12.5,38 -12.5,46 -15.5,46" floorHeight="1.5">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-12.5,39 -12,39 -12,45 -12.5,45" floorHeight="3.5"
              wallTexture="textures/shelves.png" tag="Stalls">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="-6,52.5 2,52.5 2,55.5 -6,55.5" floorHeight="1.5">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="-5,52 1,52 1,52.5 -5,52.5" floorHeight="3.5"
              wallTexture="textures/shelves.png" tag="Gods">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumBoards" points="8.5,43 11.5,43 11.5,46 8.5,46" floorHeight="1.5" isSecret="true">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="8,43 8.5,43 8.5,45 8,45" floorHeight="3.5"
              wallTexture="textures/scroll_racks.png" tag="Prompter">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" sideTexture="textures/scroll_racks.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="7.75,45 8,45 8,46 7.75,46" floorHeight="3"
              wallTexture="textures/seal_off.png">
        <Trigger on="shoot" action="SanctumOpenSecret" target="Prompter"/>
      </Sector>
      <Sector tile="SanctumStep" points="8,38 12,38 12,40 8,40" floorHeight="1.5">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" bottomTexture="textures/coffers.png"
              sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="11.5,38 12,38 12,40 11.5,40" floorHeight="3.5"
              wallTexture="textures/door.png" tag="SunGates">
        <Slab bottom="3.5" top="6" topTexture="textures/planks.png" sideTexture="textures/shelves.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="12,38 13.4,38 13.4,40 12,40" floorHeight="-6.8" tag="SunBridge"/>
      <Sector tile="SanctumStep" points="13.4,38 14.8,38 14.8,40 13.4,40" floorHeight="-7.1" tag="SunBridge"/>
      <Sector tile="SanctumStep" points="14.8,38 16.2,38 16.2,40 14.8,40" floorHeight="-7.4" tag="SunBridge"/>
      <Sector tile="SanctumStep" points="16.2,38 17.6,38 17.6,40 16.2,40" floorHeight="-7.7" tag="SunBridge"/>
      <Sector tile="SanctumStep" points="17.6,38 19,38 19,40 17.6,40" floorHeight="-8" tag="SunBridge"/>
      <Sector tile="SanctumStep" points="19,38 22,38 22,40 19,40"/>
      <Sector tile="SanctumStep" points="19,38 19.5,38 19.5,40 19,40" floorHeight="2"
              wallTexture="textures/door.png" tag="SunGates">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" sideTexture="textures/arcade.png"/>
      </Sector>
      <!-- The chained room, which is dark. Secret: candles burn before a cracked stone -->
      <Sector tile="SanctumFloor" points="45,18 55,18 55,21 45,21"/>
      <Sector tile="SanctumStone" points="54,3 79,3 79,27 54,27" floorHeight="4"
              wallTexture="textures/chained_brick.png" floorTexture="textures/slates.png"/>
      <Sector tile="SanctumFloor" points="57,8 75,8 76,9 76,24 75,25 57,25 56,24 56,9"
              floorTexture="textures/flagstones.png" light="0.6">
        <Slab bottom="3" top="4" topTexture="textures/slates.png" bottomTexture="textures/vault.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="54,18 56,18 56,21 54,21">
        <Slab bottom="2" top="4" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumShelf" points="60,14 61,14 61,25 60,25" floorHeight="4"
              wallTexture="textures/scroll_racks.png">
        <Part points="64,8 65,8 65,12 64,12"/>
        <Part points="64,15 65,15 65,22 64,22"/>
        <Part points="68,11 69,11 69,19 68,19"/>
        <Part points="65,21 72,21 72,22 65,22"/>
        <Part points="72,13 76,13 76,14 72,14"/>
        <Part points="72,17 73,17 73,21 72,21"/>
        <Part points="58,11 62,11 62,12 58,12"/>
      </Sector>
      <Sector tile="SanctumFloor" points="70,4 75,4 75,7.5 70,7.5" isSecret="true">
        <Slab bottom="2" top="4" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="72,7.5 74,7.5 74,8 72,8" floorHeight="2"
              wallTexture="textures/cracked_ashlar.png">
        <Slab bottom="2" top="4" topTexture="textures/planks.png" sideTexture="textures/chained_brick.png"/>
        <Trigger on="use" action="SanctumOpenSecret"/>
      </Sector>
      <Sector tile="SanctumFloor" points="60,22 61,22 61,24 60,24">
        <Slab bottom="2" top="4"/>
      </Sector>
      <!-- The observatory. The moon key comes down when the astronomers are dead -->
      <Sector tile="SanctumStone" points="62,34.5 70,34.5 75.5,40 75.5,48 70,53.5 62,53.5 56.5,48 56.5,40"
              floorHeight="2.5" wallTexture="textures/tower_windows.png"/>
      <Sector tile="SanctumFloor" points="62.25,35 69.75,35 75,40.25 75,47.75 69.75,53 62.25,53 57,47.75 57,40.25"
              floorHeight="2" floorTexture="textures/coffers.png"/>
      <Sector tile="SanctumFloor" points="63,36.5 69,36.5 73.5,41 73.5,47 69,51.5 63,51.5 58.5,47 58.5,41"
              floorHeight="2" floorTexture="textures/herringbone.png"/>
      <Sector tile="SanctumFloor" points="64,25 68,25 68,27 64,27">
        <Slab bottom="2" top="4" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="64,27 68,27 68,29 64,29"/>
      <Sector tile="SanctumStep" points="64,29 68,29 68,30 64,30" floorHeight="0.33"/>
      <Sector tile="SanctumStep" points="64,30 68,30 68,31 64,31" floorHeight="0.67"/>
      <Sector tile="SanctumStep" points="64,31 68,31 68,32 64,32" floorHeight="1"/>
      <Sector tile="SanctumStep" points="64,32 68,32 68,33 64,33" floorHeight="1.33"/>
      <Sector tile="SanctumStep" points="64,33 68,33 68,34 64,34" floorHeight="1.67"/>
      <Sector tile="SanctumStep" points="64,34 68,34 68,35 64,35" floorHeight="2"/>
      <Sector tile="SanctumStep" points="64.75,41 67.25,41 69,42.75 69,45.25 67.25,47 64.75,47 63,45.25 63,42.75"
              floorHeight="2" floorTexture="textures/rune_circle.png">
        <Trigger on="cross" action="SanctumOpen" target="Zodiac"/>
        <Trigger on="cross" action="SanctumOpen" target="Zenith" delay="7"/>
      </Sector>
      <Sector tile="SanctumStep"
              points="65.62,43.25 66.38,43.25 66.75,43.62 66.75,44.38 66.38,44.75 65.62,44.75 65.25,44.38 65.25,43.62"
              floorHeight="4.5" wallTexture="textures/gearworks.png" tag="MoonPlinth"/>
      <Sector tile="SanctumStone" points="60.25,38 60.75,38 61,38.25 61,38.75 60.75,39 60.25,39 60,38.75 60,38.25"
              floorHeight="7" wallTexture="textures/pillar.png">
        <Part points="71.25,49 71.75,49 72,49.25 72,49.75 71.75,50 71.25,50 71,49.75 71,49.25"/>
        <Part points="60.25,49 60.75,49 61,49.25 61,49.75 60.75,50 60.25,50 60,49.75 60,49.25"/>
        <Part points="71.25,38 71.75,38 72,38.25 72,38.75 71.75,39 71.25,39 71,38.75 71,38.25"/>
      </Sector>
      <!-- The rings of a great orrery, with nothing to hold them up -->
      <Sector tile="SanctumFloor"
              points="63.25,37.5 68.75,37.5 72.5,41.25 72.5,46.75 68.75,50.5 63.25,50.5 59.5,46.75 59.5,41.25"
              floorHeight="2" floorTexture="textures/coffers.png" light="2.6">
        <Hole points="63.5,38 68.5,38 72,41.5 72,46.5 68.5,50 63.5,50 60,46.5 60,41.5"/>
        <Slab bottom="6.5" top="7" topTexture="textures/gearworks.png" bottomTexture="textures/gearworks.png"
              sideTexture="textures/gearworks.png"/>
      </Sector>
      <Sector tile="SanctumFloor" points="64.25,40 67.75,40 70,42.25 70,45.75 67.75,48 64.25,48 62,45.75 62,42.25"
              floorHeight="2" floorTexture="textures/coffers.png" light="2.6">
        <Hole points="64.5,40.5 67.5,40.5 69.5,42.5 69.5,45.5 67.5,47.5 64.5,47.5 62.5,45.5 62.5,42.5"/>
        <Slab bottom="8" top="8.5" topTexture="textures/gearworks.png" bottomTexture="textures/gearworks.png"
              sideTexture="textures/gearworks.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="75,39 80,39 80,49 75,49" floorHeight="8"
              wallTexture="textures/gearworks.png"/>
      <Sector tile="SanctumFloor" points="75.5,40 79.5,40 79.5,48 75.5,48" floorHeight="2">
        <Slab bottom="4" top="8"/>
      </Sector>
      <Sector tile="SanctumStep" points="75,41 75.5,41 75.5,47 75,47" floorHeight="4"
              wallTexture="textures/door.png" tag="Zodiac">
        <Slab bottom="4" top="8" topTexture="textures/planks.png" sideTexture="textures/gearworks.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="61,53 71,53 71,58 61,58" floorHeight="8"
              wallTexture="textures/stained_glass.png"/>
      <Sector tile="SanctumFloor" points="62,53.5 70,53.5 70,57.5 62,57.5" floorHeight="2">
        <Slab bottom="4" top="8"/>
      </Sector>
      <Sector tile="SanctumStep" points="63,53 69,53 69,53.5 63,53.5" floorHeight="4"
              wallTexture="textures/tapestry.png" tag="Zenith">
        <Slab bottom="4" top="8" topTexture="textures/planks.png" sideTexture="textures/stained_glass.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="56,40 59,40 59,42 56,42" floorHeight="2"/>
      <Sector tile="SanctumStep" points="56,40 56.5,40 56.5,42 56,42" floorHeight="4"
              wallTexture="textures/door.png" tag="MoonGates">
        <Slab bottom="4" top="7" topTexture="textures/planks.png" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="55.75,39 56.75,39 56.75,40 55.75,40" floorHeight="7.5"
              wallTexture="textures/pillar.png">
        <Part points="55.75,42 56.75,42 56.75,43 55.75,43"/>
      </Sector>
      <Sector tile="SanctumStep" points="54.17,40 56,40 56,42 54.17,42" floorHeight="-6.33" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="52.33,40 54.17,40 54.17,42 52.33,42" floorHeight="-6.67" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="50.5,40 52.33,40 52.33,42 50.5,42" floorHeight="-7" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="48.67,40 50.5,40 50.5,42 48.67,42" floorHeight="-7.33" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="46.83,40 48.67,40 48.67,42 46.83,42" floorHeight="-7.67" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="45,40 46.83,40 46.83,42 45,42" floorHeight="-8" tag="MoonBridge"/>
      <Sector tile="SanctumStep" points="41,40 45,40 45,42 41,42"/>
      <Sector tile="SanctumStep" points="44.5,40 45,40 45,42 44.5,42" floorHeight="2"
              wallTexture="textures/door.png" tag="MoonGates">
        <Slab bottom="2" top="5" topTexture="textures/planks.png" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="SanctumStone" points="44.25,39 45.25,39 45.25,40 44.25,40" floorHeight="5.5"
              wallTexture="textures/pillar.png">
        <Part points="44.25,42 45.25,42 45.25,43 44.25,43"/>
        <Part points="18.75,37 19.75,37 19.75,38 18.75,38"/>
        <Part points="18.75,40 19.75,40 19.75,41 18.75,41"/>
      </Sector>
      <!-- The Archivist's hall. Each pier holds its own ribs, and each that falls takes a bay of the wall with it -->
      <Sector tile="SanctumStone" points="22,46 42,46 50,54 50,74 42,82 22,82 14,74 14,54" floorHeight="2.5"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="SanctumStone" points="24,49 40,49 47,56 47,72 40,79 24,79 17,72 17,56" floorHeight="12"/>
      <Sector tile="SanctumFloor" points="24.5,50 39.5,50 46,56.5 46,71.5 39.5,78 24.5,78 18,71.5 18,56.5"
              floorHeight="2"/>
      <Sector tile="SanctumFloor" points="31,50 33,50 33,78 31,78" floorHeight="2"
              floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumStep" points="30.75,61 33.25,61 35,62.75 35,65.25 33.25,67 30.75,67 29,65.25 29,62.75"
              floorHeight="2.25" wallTexture="textures/trim.png"/>
      <Sector tile="SanctumStep" points="31,63 33,63 33,65 31,65" floorHeight="2.25"
              floorTexture="textures/rune_circle.png"/>
      <Sector tile="SanctumStone" points="24,46 40,46 40,50 24,50" floorHeight="12"/>
      <Sector tile="SanctumStone" points="28,46 36,46 36,47 28,47" floorHeight="16"
              wallTexture="textures/stained_glass.png"/>
      <Sector tile="SanctumStone" points="23.25,45 24.75,45 26,46.25 26,47.75 24.75,49 23.25,49 22,47.75 22,46.25"
              floorHeight="16" wallTexture="textures/tower_windows.png"/>
      <Sector tile="SanctumStone"
              points="23.45,45.7 24.55,45.7 25.3,46.45 25.3,47.55 24.55,48.3 23.45,48.3 22.7,47.55 22.7,46.45"
              floorHeight="17.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="SanctumStone"
              points="23.7,46.4 24.3,46.4 24.6,46.7 24.6,47.3 24.3,47.6 23.7,47.6 23.4,47.3 23.4,46.7"
              floorHeight="19.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="SanctumStone" points="39.25,45 40.75,45 42,46.25 42,47.75 40.75,49 39.25,49 38,47.75 38,46.25"
              floorHeight="16" wallTexture="textures/tower_windows.png"/>
      <Sector tile="SanctumStone"
              points="39.45,45.7 40.55,45.7 41.3,46.45 41.3,47.55 40.55,48.3 39.45,48.3 38.7,47.55 38.7,46.45"
              floorHeight="17.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="SanctumStone"
              points="39.7,46.4 40.3,46.4 40.6,46.7 40.6,47.3 40.3,47.6 39.7,47.6 39.4,47.3 39.4,46.7"
              floorHeight="19.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="SanctumFloor" points="30,46 34,46 34,50 30,50" floorHeight="2"
              floorTexture="textures/carpet.png">
        <Slab bottom="5" top="12" sideTexture="textures/stained_glass.png"/>
      </Sector>
      <Sector tile="SanctumStep" points="30,46 32,46 32,46.5 30,46.5" floorHeight="4"
              wallTexture="textures/sun_door.png" tag="Doors">
        <Slab bottom="4" top="18" sideTexture="textures/stained_glass.png"/>
        <Trigger on="use" action="SanctumOpen" target="Doors" key="SunKey MoonKey"/>
      </Sector>
      <Sector tile="SanctumStep" points="32,46 34,46 34,46.5 32,46.5" floorHeight="4"
              wallTexture="textures/moon_door.png" tag="Doors">
        <Slab bottom="4" top="18" sideTexture="textures/stained_glass.png"/>
        <Trigger on="use" action="SanctumOpen" target="Doors" key="SunKey MoonKey"/>
      </Sector>
      <!-- Pier and bay 1 -->
      <Sector tile="SanctumBoards" points="46.5,73 41,78.5 43,80.5 48.5,75" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="45.5,72 40,77.5 41,78.5 46.5,73" floorHeight="12"
              wallTexture="textures/shelves.png" tag="Bay1"/>
      <!-- Pier and bay 2 -->
      <Sector tile="SanctumBoards" points="17,63 14.5,63 14.5,57 17,57" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="18,63 17,63 17,57 18,57" floorHeight="12"
              wallTexture="textures/stained_glass.png" tag="Bay2"/>
      <!-- Pier and bay 3 -->
      <Sector tile="SanctumBoards" points="17.5,73 23,78.5 21,80.5 15.5,75" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="18.5,72 24,77.5 23,78.5 17.5,73" floorHeight="12"
              wallTexture="textures/shelves.png" tag="Bay3"/>
      <!-- Pier and bay 4 -->
      <Sector tile="SanctumBoards" points="47,63 49.5,63 49.5,57 47,57" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="46,63 47,63 47,57 46,57" floorHeight="12"
              wallTexture="textures/stained_glass.png" tag="Bay4"/>
      <!-- Pier and bay 5 -->
      <Sector tile="SanctumBoards" points="17,65 14.5,65 14.5,71 17,71" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="18,65 17,65 17,71 18,71" floorHeight="12"
              wallTexture="textures/stained_glass.png" tag="Bay5"/>
      <!-- Pier and bay 6 -->
      <Sector tile="SanctumBoards" points="46.5,55 41,49.5 43,47.5 48.5,53" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="45.5,56 40,50.5 41,49.5 46.5,55" floorHeight="12"
              wallTexture="textures/shelves.png" tag="Bay6"/>
      <!-- Pier and bay 7 -->
      <Sector tile="SanctumBoards" points="47,65 49.5,65 49.5,71 47,71" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="46,65 47,65 47,71 46,71" floorHeight="12"
              wallTexture="textures/stained_glass.png" tag="Bay7"/>
      <!-- Pier and bay 8 -->
      <Sector tile="SanctumBoards" points="17.5,55 23,49.5 21,47.5 15.5,53" floorHeight="2"/>
      <Sector tile="SanctumBoards" points="18.5,56 24,50.5 23,49.5 17.5,55" floorHeight="12"
              wallTexture="textures/shelves.png" tag="Bay8"/>
      <!-- The book -->
      <Sector tile="SanctumBoards" points="30,78 34,78 34,79 30,79" floorHeight="12"
              wallTexture="textures/tapestry.png" tag="Last"/>
      <Sector tile="SanctumFloor" points="30,79 34,79 34,87 30,87" floorHeight="2"/>
      <Sector tile="SanctumStep" points="30.75,86 33.25,86 35,87.75 35,90.25 33.25,92 30.75,92 29,90.25 29,87.75"
              floorHeight="2"/>
      <Sector tile="SanctumFloor" points="31,79 33,79 33,88 31,88" floorHeight="2"
              floorTexture="textures/carpet.png"/>
      <Sector tile="SanctumStep"
              points="31.5,88.25 32.5,88.25 33.25,89 33.25,90 32.5,90.75 31.5,90.75 30.75,90 30.75,89"
              floorHeight="2.25" wallTexture="textures/trim.png" light="4">
        <Trigger on="cross" action="Exit"/>
      </Sector>
    </Sectors>
    <Lines>
      <!-- The causeway -->
      <Line from="30,-17.75" to="29,-18.75" middleTexture="textures/balustrade.png"/>
      <Line from="29,-18.75" to="29,-21.25" middleTexture="textures/balustrade.png"/>
      <Line from="29,-21.25" to="30.75,-23" middleTexture="textures/balustrade.png"/>
      <Line from="30.75,-23" to="33.25,-23" middleTexture="textures/balustrade.png"/>
      <Line from="33.25,-23" to="35,-21.25" middleTexture="textures/balustrade.png"/>
      <Line from="35,-21.25" to="35,-18.75" middleTexture="textures/balustrade.png"/>
      <Line from="35,-18.75" to="34,-17.75" middleTexture="textures/balustrade.png"/>
      <Line from="30,-17.75" to="30,-11" middleTexture="textures/balustrade.png"/>
      <Line from="30,-11" to="29,-11" middleTexture="textures/balustrade.png"/>
      <Line from="29,-11" to="27,-9" middleTexture="textures/balustrade.png"/>
      <Line from="27,-9" to="27,-7" middleTexture="textures/balustrade.png"/>
      <Line from="27,-7" to="29,-5" middleTexture="textures/balustrade.png"/>
      <Line from="29,-5" to="30,-5" middleTexture="textures/balustrade.png"/>
      <Line from="30,-5" to="30,0" middleTexture="textures/balustrade.png"/>
      <Line from="34,-17.75" to="34,-11" middleTexture="textures/balustrade.png"/>
      <Line from="34,-11" to="35,-11" middleTexture="textures/balustrade.png"/>
      <Line from="35,-11" to="37,-9" middleTexture="textures/balustrade.png"/>
      <Line from="37,-9" to="37,-7" middleTexture="textures/balustrade.png"/>
      <Line from="37,-7" to="35,-5" middleTexture="textures/balustrade.png"/>
      <Line from="35,-5" to="34,-5" middleTexture="textures/balustrade.png"/>
      <Line from="34,-5" to="34,0" middleTexture="textures/balustrade.png"/>
      <!-- The court, from which both wings start and to which both return -->
      <Line from="24,42" to="28,42" middleTexture="textures/balustrade.png"/>
      <Line from="36,42" to="40,42" middleTexture="textures/balustrade.png"/>
      <Line from="28,42" to="36,42">
        <Trigger on="cross" action="SanctumHint"/>
      </Line>
      <!-- The scriptorium. The scribes sit under a loft on one rotten post, and a rotten case cuts the corner -->
      <Line from="15,18" to="19,18" middleTexture="textures/balustrade.png"/>
      <Line from="15,21" to="19,21" middleTexture="textures/balustrade.png"/>
      <!-- The chained room, which is dark. Secret: candles burn before a cracked stone -->
      <Line from="45,18" to="54,18" middleTexture="textures/balustrade.png"/>
      <Line from="45,21" to="54,21" middleTexture="textures/balustrade.png"/>
      <!-- The observatory. The moon key comes down when the astronomers are dead -->
      <Line from="64,27" to="64,34.5" middleTexture="textures/balustrade.png"/>
      <Line from="68,27" to="68,34.5" middleTexture="textures/balustrade.png"/>
      <!-- The Archivist's hall. Each pier holds its own ribs, and each that falls takes a bay of the wall with it -->
      <Line from="30,46.75" to="34,46.75" muffles="true"/>
      <Line from="30,48" to="34,48" muffles="true">
        <Trigger on="cross" action="ArchivistMusic"/>
      </Line>
      <!-- The book -->
      <Line from="30,82" to="30,86.75" middleTexture="textures/balustrade.png"/>
      <Line from="34,82" to="34,86.75" middleTexture="textures/balustrade.png"/>
      <Line from="30,86.75" to="29,87.75" middleTexture="textures/balustrade.png"/>
      <Line from="29,87.75" to="29,90.25" middleTexture="textures/balustrade.png"/>
      <Line from="29,90.25" to="30.75,92" middleTexture="textures/balustrade.png"/>
      <Line from="30.75,92" to="33.25,92" middleTexture="textures/balustrade.png"/>
      <Line from="33.25,92" to="35,90.25" middleTexture="textures/balustrade.png"/>
      <Line from="35,90.25" to="35,87.75" middleTexture="textures/balustrade.png"/>
      <Line from="35,87.75" to="34,86.75" middleTexture="textures/balustrade.png"/>
    </Lines>
    <Volumes>
      <!-- The scriptorium. The scribes sit under a loft on one rotten post, and a rotten case cuts the corner -->
      <Volume from="1.25,22,0" to="1.75,24,2" material="Wood"/>
      <Volume from="-3.25,10.75,0" to="-2.75,11.25,2.25" material="Wood"/>
      <Volume from="-6.5,8.5,2.25" to="0.5,13.5,2.625" material="Wood"/>
      <Volume from="-6.5,8.5,2.625" to="-5.75,13.5,4" material="Wood" wallTexture="textures/rotten_planks.png"/>
      <!-- The chained room, which is dark. Secret: candles burn before a cracked stone -->
      <Volume from="60.25,22,0" to="60.75,24,2" material="Wood"/>
      <!-- Pier and bay 1 -->
      <Volume from="35.625,71.625,2" to="36.375,72.375,6" material="SanctumRib"/>
      <Volume from="35.125,71.125,6" to="36.875,72.875,6.5" material="SanctumRib"/>
      <Volume from="34.5,70.5,6.5" to="37.5,73.5,7" material="SanctumRib"/>
      <Volume from="35.75,68.5,7" to="36.25,77,7.5" material="SanctumRib"/>
      <Volume from="32.125,71.75,7" to="39.5,72.25,7.5" material="SanctumRib"/>
      <!-- Pier and bay 2 -->
      <Volume from="23.625,59.625,2" to="24.375,60.375,6" material="SanctumRib"/>
      <Volume from="23.125,59.125,6" to="24.875,60.875,6.5" material="SanctumRib"/>
      <Volume from="22.5,58.5,6.5" to="25.5,61.5,7" material="SanctumRib"/>
      <Volume from="19,59.75,7" to="27.5,60.25,7.5" material="SanctumRib"/>
      <Volume from="23.75,56.5,7" to="24.25,63.875,7.5" material="SanctumRib"/>
      <!-- Pier and bay 3 -->
      <Volume from="27.625,71.625,2" to="28.375,72.375,6" material="SanctumRib"/>
      <Volume from="27.125,71.125,6" to="28.875,72.875,6.5" material="SanctumRib"/>
      <Volume from="26.5,70.5,6.5" to="29.5,73.5,7" material="SanctumRib"/>
      <Volume from="27.75,68.5,7" to="28.25,77,7.5" material="SanctumRib"/>
      <Volume from="24.5,71.75,7" to="31.875,72.25,7.5" material="SanctumRib"/>
      <!-- Pier and bay 4 -->
      <Volume from="39.625,59.625,2" to="40.375,60.375,6" material="SanctumRib"/>
      <Volume from="39.125,59.125,6" to="40.875,60.875,6.5" material="SanctumRib"/>
      <Volume from="38.5,58.5,6.5" to="41.5,61.5,7" material="SanctumRib"/>
      <Volume from="36.5,59.75,7" to="45,60.25,7.5" material="SanctumRib"/>
      <Volume from="39.75,56.5,7" to="40.25,63.875,7.5" material="SanctumRib"/>
      <!-- Pier and bay 5 -->
      <Volume from="23.625,67.625,2" to="24.375,68.375,6" material="SanctumRib"/>
      <Volume from="23.125,67.125,6" to="24.875,68.875,6.5" material="SanctumRib"/>
      <Volume from="22.5,66.5,6.5" to="25.5,69.5,7" material="SanctumRib"/>
      <Volume from="19,67.75,7" to="27.5,68.25,7.5" material="SanctumRib"/>
      <Volume from="23.75,64.125,7" to="24.25,71.5,7.5" material="SanctumRib"/>
      <!-- Pier and bay 6 -->
      <Volume from="35.625,55.625,2" to="36.375,56.375,6" material="SanctumRib"/>
      <Volume from="35.125,55.125,6" to="36.875,56.875,6.5" material="SanctumRib"/>
      <Volume from="34.5,54.5,6.5" to="37.5,57.5,7" material="SanctumRib"/>
      <Volume from="35.75,51,7" to="36.25,59.5,7.5" material="SanctumRib"/>
      <Volume from="32.125,55.75,7" to="39.5,56.25,7.5" material="SanctumRib"/>
      <!-- Pier and bay 7 -->
      <Volume from="39.625,67.625,2" to="40.375,68.375,6" material="SanctumRib"/>
      <Volume from="39.125,67.125,6" to="40.875,68.875,6.5" material="SanctumRib"/>
      <Volume from="38.5,66.5,6.5" to="41.5,69.5,7" material="SanctumRib"/>
      <Volume from="36.5,67.75,7" to="45,68.25,7.5" material="SanctumRib"/>
      <Volume from="39.75,64.125,7" to="40.25,71.5,7.5" material="SanctumRib"/>
      <!-- Pier and bay 8 -->
      <Volume from="27.625,55.625,2" to="28.375,56.375,6" material="SanctumRib"/>
      <Volume from="27.125,55.125,6" to="28.875,56.875,6.5" material="SanctumRib"/>
      <Volume from="26.5,54.5,6.5" to="29.5,57.5,7" material="SanctumRib"/>
      <Volume from="27.75,51,7" to="28.25,59.5,7.5" material="SanctumRib"/>
      <Volume from="24.5,55.75,7" to="31.875,56.25,7.5" material="SanctumRib"/>
    </Volumes>
    <Triggers>
      <!-- The theatre. The sun key comes down when the audience is dead. Secret: shoot the seal -->
      <Trigger on="lastDeath" action="SanctumYield" target="SunPlinth" group="Audience"/>
      <Trigger on="lastDeath" action="SanctumRaise" target="SunBridge" group="Audience"/>
      <Trigger on="lastDeath" action="SanctumOpen" target="SunGates" group="Audience" delay="1.5"/>
      <!-- The observatory. The moon key comes down when the astronomers are dead -->
      <Trigger on="lastDeath" action="SanctumYield" target="MoonPlinth" group="Astronomers"/>
      <Trigger on="lastDeath" action="SanctumRaise" target="MoonBridge" group="Astronomers"/>
      <Trigger on="lastDeath" action="SanctumOpen" target="MoonGates" group="Astronomers" delay="1.5"/>
      <!-- The Archivist's hall. Each pier holds its own ribs, and each that falls takes a bay of the wall with it -->
      <Trigger on="death" action="SanctumFall" target="Bay1" group="Bay1"/>
      <Trigger on="death" action="SanctumFall" target="Bay2" group="Bay2"/>
      <Trigger on="death" action="SanctumFall" target="Bay3" group="Bay3"/>
      <Trigger on="death" action="SanctumFall" target="Bay4" group="Bay4"/>
      <Trigger on="death" action="SanctumFall" target="Bay5" group="Bay5"/>
      <Trigger on="death" action="SanctumFall" target="Bay6" group="Bay6"/>
      <Trigger on="death" action="SanctumFall" target="Bay7" group="Bay7"/>
      <Trigger on="death" action="SanctumFall" target="Bay8" group="Bay8"/>
      <!-- The book -->
      <Trigger on="lastDeath" action="SanctumEnd" target="Last" group="Archivist"/>
    </Triggers>
    <SpawnInfos>
      <!-- The gulf, and the bookcases adrift over it -->
      <SpawnInfo actor="Cultist" position="40,-9,3" orientation="210,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="14,4,4" orientation="40,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,-2,5" orientation="215,0,0" skills="5~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,30,4" orientation="210,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,13,3" orientation="160,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="15,32,4" orientation="325,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The causeway -->
      <SpawnInfo actor="SpawnPoint" position="32,-21,0" orientation="90,0,0"/>
      <SpawnInfo actor="ScattergunPickup" position="32,-17,0"/>
      <SpawnInfo actor="ShellBelt" position="31,-13,0"/>
      <SpawnInfo actor="ShellBelt" position="28.5,-8,0"/>
      <SpawnInfo actor="BulletBox" position="35.5,-8,0"/>
      <SpawnInfo actor="GhostLamp" position="29.8,-20,0"/>
      <SpawnInfo actor="GhostLamp" position="36.3,-7.3,0"/>
      <SpawnInfo actor="Statue" position="27.7,-7.3,0"/>
      <SpawnInfo actor="BookPile" position="34,-21,0"/>
      <SpawnInfo actor="BookPile" position="30.5,-10,0"/>
      <SpawnInfo actor="BookPile" position="33.5,-4,0"/>
      <SpawnInfo actor="Wind" position="32,-12,0"/>
      <SpawnInfo actor="Demon" position="31,-4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="33,-2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="29,-7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="35,-6.5,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="32,-1,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="33,-0.8,0" orientation="270,0,0" skills="3~5"/>
      <!-- The porter's hall. Secret: one rack of scrolls among the books -->
      <SpawnInfo actor="ArcCasterPickup" position="32,7,0"/>
      <SpawnInfo actor="Desk" position="38,7,0"/>
      <SpawnInfo actor="Candelabrum" position="25.6,9.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="29.3,11.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="34.7,11.5,0"/>
      <SpawnInfo actor="BookPile" position="26,4,0"/>
      <SpawnInfo actor="BookPile" position="35,3,0"/>
      <SpawnInfo actor="ChargeJar" position="38,10.5,0"/>
      <SpawnInfo actor="HealthFlask" position="38,3.5,0"/>
      <SpawnInfo actor="Cuirass" position="23.5,8.5,0"/>
      <SpawnInfo actor="BombRack" position="23.5,5.5,0"/>
      <SpawnInfo actor="Cultist" position="25.8,3.5,0" orientation="5,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="38.3,5,0" orientation="190,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="32,11,0" orientation="270,0,0"/>
      <SpawnInfo actor="Cinder" position="29,10,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="26,7,0" orientation="320,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="37.8,9,0" orientation="230,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="26,10.5,0" orientation="305,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="34.5,9,0" orientation="250,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="29.5,4,0" orientation="320,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The court, from which both wings start and to which both return -->
      <SpawnInfo actor="Statue" position="32,26,1.25"/>
      <SpawnInfo actor="Statue" position="27,45,2"/>
      <SpawnInfo actor="Statue" position="37,45,2"/>
      <SpawnInfo actor="Brazier" position="29,45,2"/>
      <SpawnInfo actor="Brazier" position="35,45,2"/>
      <SpawnInfo actor="Brazier" position="20.6,17.4,0"/>
      <SpawnInfo actor="GhostLamp" position="43.4,17.4,0"/>
      <SpawnInfo actor="DeadTree" position="26,34,0"/>
      <SpawnInfo actor="DeadTree" position="39,20,0"/>
      <SpawnInfo actor="BookPile" position="27,19,0"/>
      <SpawnInfo actor="BookPile" position="38,30,0"/>
      <SpawnInfo actor="BookPile" position="25,28,0"/>
      <SpawnInfo actor="BookPile" position="36,17,0"/>
      <SpawnInfo actor="Banner" position="27.5,36,0"/>
      <SpawnInfo actor="Banner" position="36.5,36,0"/>
      <SpawnInfo actor="Wind" position="32,30,0"/>
      <SpawnInfo actor="HealthFlask" position="25,44,2"/>
      <SpawnInfo actor="HealthFlask" position="39,44,2"/>
      <SpawnInfo actor="ShellBelt" position="22,25,0"/>
      <SpawnInfo actor="ShellBelt" position="42,30,0"/>
      <SpawnInfo actor="Cuirass" position="32,20.5,0"/>
      <SpawnInfo actor="HealthFlask" position="21.5,21.5,0"/>
      <SpawnInfo actor="HealthFlask" position="42.5,22.5,0"/>
      <SpawnInfo actor="HealthFlask" position="32,33,0"/>
      <SpawnInfo actor="BulletBox" position="28,16,0"/>
      <SpawnInfo actor="BulletBox" position="36,16,0"/>
      <SpawnInfo actor="Cultist" position="21,24,0" orientation="325,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="43,24,0" orientation="215,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="21,29,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="43,28,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="32,35,0" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="26,43,2" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="38,43,2" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="33,43,2" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Wisp" position="24,38,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="40,38,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="32,40,1.67" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="26,27,0" orientation="295,0,0"/>
      <SpawnInfo actor="Demon" position="38,27,0" orientation="245,0,0"/>
      <SpawnInfo actor="Demon" position="27,31,0" orientation="285,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="37,31,0" orientation="255,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="22,30,0" orientation="300,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="42,34,0" orientation="245,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="22,35,0" orientation="295,0,0"/>
      <SpawnInfo actor="Cinder" position="42,37,0" orientation="245,0,0" skills="3~5"/>
      <!-- Each bridge that rises brings company to the court -->
      <SpawnInfo actor="Cultist" position="23.5,12.8,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="28.5,12.8,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="26,12.8,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Spider" position="24.8,12.8,0" orientation="90,0,0"/>
      <SpawnInfo actor="Spider" position="27.2,12.8,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="35.5,12.8,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="40.5,12.8,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="38,12.8,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="36.8,12.8,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cinder" position="39.2,12.8,0" orientation="90,0,0" skills="2~5"/>
      <!-- The scriptorium. The scribes sit under a loft on one rotten post, and a rotten case cuts the corner -->
      <SpawnInfo actor="Candles" position="8.4,18.5,0.5"/>
      <SpawnInfo actor="Candles" position="5.4,20.5,0.5"/>
      <SpawnInfo actor="BookPile" position="8.4,20.2,0.5"/>
      <SpawnInfo actor="BookPile" position="5.4,18.8,0.5"/>
      <SpawnInfo actor="Drips" position="7,13,-0.25"/>
      <SpawnInfo actor="LancePickup" position="11.5,19.5,0"/>
      <SpawnInfo actor="Desk" position="-6,18,0"/>
      <SpawnInfo actor="Desk" position="12,9,0"/>
      <SpawnInfo actor="Lectern" position="-5,9.3,0"/>
      <SpawnInfo actor="Lectern" position="-2,9.3,0"/>
      <SpawnInfo actor="Lectern" position="-5,12.5,0"/>
      <SpawnInfo actor="Lectern" position="5,9,0"/>
      <SpawnInfo actor="PowderKeg" position="-2.4,11.2,0"/>
      <SpawnInfo actor="BookPile" position="7,13,-0.25"/>
      <SpawnInfo actor="BookPile" position="8,14.5,-0.25"/>
      <SpawnInfo actor="BookPile" position="3,25,0"/>
      <SpawnInfo actor="BookPile" position="-1,19,0"/>
      <SpawnInfo actor="Candelabrum" position="-0.5,25.3,0"/>
      <SpawnInfo actor="ChargeJar" position="12,25,0"/>
      <SpawnInfo actor="ChargeJar" position="-6,25,0"/>
      <SpawnInfo actor="HealthFlask" position="3,16,0"/>
      <SpawnInfo actor="HealthFlask" position="0,20,0"/>
      <SpawnInfo actor="HealthFlask" position="-2,27,6"/>
      <SpawnInfo actor="ShellBelt" position="7,23.3,0"/>
      <SpawnInfo actor="ShellBelt" position="-6,9,0"/>
      <SpawnInfo actor="Cultist" position="-4,10,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-1.5,10,0" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-4,12,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-5.5,11,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-1.5,12.5,0" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="-1,11.2,0" orientation="30,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="-3,9.3,0" orientation="35,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="6,12,-0.25" orientation="50,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="8,11,0" orientation="65,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="4,23,0" orientation="335,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="12,14.5,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="3,25,0" orientation="325,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="-5.5,24,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="-6,16.8,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="3,12,0" orientation="30,0,0"/>
      <SpawnInfo actor="Cinder" position="11,23.3,0" orientation="305,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="-2.5,22,0" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="-2,17,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="-3,18,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="-1,24,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <!-- The theatre. The sun key comes down when the audience is dead. Secret: shoot the seal -->
      <SpawnInfo actor="SunKeyPickup" position="-2,42,2.5"/>
      <SpawnInfo actor="Brazier" position="-8.5,48.5,1.5"/>
      <SpawnInfo actor="Brazier" position="4.5,35.5,1.5"/>
      <SpawnInfo actor="Statue" position="4.7,48.7,1.5"/>
      <SpawnInfo actor="Statue" position="-8.7,35.3,1.5"/>
      <SpawnInfo actor="Lectern" position="-2,46,0"/>
      <SpawnInfo actor="Helm" position="-2,31.5,1.5"/>
      <SpawnInfo actor="Wind" position="-2,44,0"/>
      <SpawnInfo actor="HealthFlask" position="-11,37.8,1.5"/>
      <SpawnInfo actor="HealthFlask" position="-6,51,1.5"/>
      <SpawnInfo actor="HealthFlask" position="7,41.5,1.5"/>
      <SpawnInfo actor="ShellBelt" position="-5,42,0"/>
      <SpawnInfo actor="ShellBelt" position="1,42,0"/>
      <SpawnInfo actor="ChargeJar" position="-2,39,0"/>
      <SpawnInfo actor="ChargeJar" position="2,51,1.5"/>
      <SpawnInfo actor="FuryPickup" position="10,44,1.5"/>
      <SpawnInfo actor="HealthFlask" position="10.5,45.3,1.5"/>
      <SpawnInfo actor="Cultist" position="-10.8,40,1.5" orientation="15,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="1.5,33,1.5" orientation="110,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="-14.9,42,1.5" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="-14.9,44,1.5" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="-6,50.5,1.5" orientation="295,0,0"/>
      <SpawnInfo actor="Cultist" position="3,50,1.5" orientation="240,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="-10.5,44,1.2" orientation="345,0,0"/>
      <SpawnInfo actor="Cinder" position="6.5,44,1.5" orientation="195,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="-13.3,40,1.5" group="Audience"/>
      <SpawnInfo actor="Demon" position="-13.3,42,1.5" group="Audience"/>
      <SpawnInfo actor="Demon" position="-13.3,44,1.5" group="Audience"/>
      <SpawnInfo actor="Demon" position="-14.5,41,1.5" skills="2~5" group="Audience"/>
      <SpawnInfo actor="Demon" position="-14.5,43,1.5" skills="3~5" group="Audience"/>
      <SpawnInfo actor="Demon" position="-14.5,45,1.5" skills="4~5" group="Audience"/>
      <SpawnInfo actor="Spider" position="-14.6,39,1.5" group="Audience"/>
      <SpawnInfo actor="Spider" position="-13.3,45.3,1.5" skills="3~5" group="Audience"/>
      <SpawnInfo actor="Brute" position="-2,54,1.5" orientation="270,0,0" group="Audience"/>
      <SpawnInfo actor="Cultist" position="-3.3,53.2,1.5" orientation="270,0,0" skills="2~5" group="Audience"/>
      <SpawnInfo actor="Cultist" position="-0.7,53.2,1.5" orientation="270,0,0" skills="3~5" group="Audience"/>
      <SpawnInfo actor="Cinder" position="-4.5,53.5,1.5" orientation="270,0,0" group="Audience"/>
      <SpawnInfo actor="Cinder" position="0.5,53.5,1.5" orientation="270,0,0" skills="3~5" group="Audience"/>
      <SpawnInfo actor="Wisp" position="-5,54.8,1.5" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="1,54.8,1.5" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="-3.5,54.8,1.5" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="-0.5,54.8,1.5" orientation="270,0,0" skills="4~5"/>
      <!-- The chained room, which is dark. Secret: candles burn before a cracked stone -->
      <SpawnInfo actor="MortarPickup" position="58,19.5,0"/>
      <SpawnInfo actor="Lantern" position="58,16,0"/>
      <SpawnInfo actor="Lantern" position="66.5,13.5,0"/>
      <SpawnInfo actor="Lantern" position="74.5,19,0"/>
      <SpawnInfo actor="Candles" position="73,8.6,0"/>
      <SpawnInfo actor="Gibbet" position="62.5,13,0"/>
      <SpawnInfo actor="Gibbet" position="70.5,10,0"/>
      <SpawnInfo actor="BonePile" position="57,9.5,0"/>
      <SpawnInfo actor="BonePile" position="66,20,0"/>
      <SpawnInfo actor="BonePile" position="70,23.5,0"/>
      <SpawnInfo actor="Drips" position="66,16,0"/>
      <SpawnInfo actor="BombRack" position="57,24,0"/>
      <SpawnInfo actor="BombRack" position="70.5,20,0"/>
      <SpawnInfo actor="HealthFlask" position="62.5,9,0"/>
      <SpawnInfo actor="HealthFlask" position="75,15,0"/>
      <SpawnInfo actor="ShellBelt" position="66.5,9,0"/>
      <SpawnInfo actor="ShellBelt" position="62.5,24,0"/>
      <SpawnInfo actor="ChargeJar" position="75,12,0"/>
      <SpawnInfo actor="WardPickup" position="71,5.5,0"/>
      <SpawnInfo actor="HealthFlask" position="74,5,0"/>
      <SpawnInfo actor="Spider" position="62.5,17,0" orientation="180,0,0"/>
      <SpawnInfo actor="Spider" position="66.5,17,0" orientation="180,0,0"/>
      <SpawnInfo actor="Spider" position="70.5,15,0" orientation="180,0,0"/>
      <SpawnInfo actor="Spider" position="73,10,0" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Spider" position="59,9.5,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="66,23.5,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="74.5,22,0" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="62.5,12.8,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="75,9.5,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="67,14,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="70,12,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="74.5,20.5,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="63,23.5,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="62.5,20,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="70,9.5,0" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="74.5,16,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="67,10,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="74,23.5,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="70.5,19,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="50,19.5,0" orientation="180,0,0"/>
      <SpawnInfo actor="Wisp" position="52,19,0" orientation="180,0,0" skills="3~5"/>
      <!-- The observatory. The moon key comes down when the astronomers are dead -->
      <SpawnInfo actor="MoonKeyPickup" position="66,44,4.5"/>
      <SpawnInfo actor="Orrery" position="62.3,47.7,2"/>
      <SpawnInfo actor="Orrery" position="69.7,40.3,2"/>
      <SpawnInfo actor="CrystalBall" position="69.7,47.7,2"/>
      <SpawnInfo actor="CrystalBall" position="62.3,40.3,2"/>
      <SpawnInfo actor="Desk" position="59.5,48,2"/>
      <SpawnInfo actor="Gargoyle" position="63,35.8,2"/>
      <SpawnInfo actor="Gargoyle" position="69,35.8,2"/>
      <SpawnInfo actor="Wind" position="66,42,2"/>
      <SpawnInfo actor="HealthFlask" position="58.5,45,2"/>
      <SpawnInfo actor="HealthFlask" position="70,51,2"/>
      <SpawnInfo actor="ChargeJar" position="59,40,2"/>
      <SpawnInfo actor="ChargeJar" position="73.5,44,2"/>
      <SpawnInfo actor="ShellBelt" position="63,44,2"/>
      <SpawnInfo actor="ShellBelt" position="69,44,2"/>
      <SpawnInfo actor="Helm" position="66,51,2"/>
      <SpawnInfo actor="Helm" position="66,28,0"/>
      <SpawnInfo actor="Cultist" position="73.5,42,2" orientation="220,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="58,43,2" orientation="320,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="77.9,44,2" orientation="180,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Spider" position="76.2,44,2" orientation="180,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Cinder" position="63,50,2" orientation="280,0,0"/>
      <SpawnInfo actor="Cinder" position="69,50,2" orientation="260,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="66,49,2" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="59,46,2" orientation="305,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="77,42.5,2" orientation="180,0,0" group="Astronomers"/>
      <SpawnInfo actor="Brute" position="77,45.5,2" orientation="180,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Spider" position="78.7,41,2" orientation="180,0,0" group="Astronomers"/>
      <SpawnInfo actor="Spider" position="78.7,47,2" orientation="180,0,0" skills="2~5" group="Astronomers"/>
      <SpawnInfo actor="Spider" position="78.7,44,2" orientation="180,0,0" skills="4~5" group="Astronomers"/>
      <SpawnInfo actor="Cinder" position="64,55,2" orientation="270,0,0" group="Astronomers"/>
      <SpawnInfo actor="Cinder" position="68,55,2" orientation="270,0,0" skills="2~5" group="Astronomers"/>
      <SpawnInfo actor="Cultist" position="62.8,54.5,2" orientation="270,0,0" skills="2~5" group="Astronomers"/>
      <SpawnInfo actor="Cultist" position="69.2,54.5,2" orientation="270,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Demon" position="76.2,40.6,2" orientation="180,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Demon" position="76.2,47.4,2" orientation="180,0,0" skills="3~5" group="Astronomers"/>
      <SpawnInfo actor="Grimoire" position="65,54.3,2" orientation="270,0,0"/>
      <SpawnInfo actor="Grimoire" position="67,54.3,2" orientation="270,0,0"/>
      <SpawnInfo actor="Grimoire" position="66,56,2" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="63,56.5,2" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="69,56.5,2" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="64.5,56.7,2" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="67.5,56.7,2" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="66,55,2" orientation="270,0,0" skills="4~5"/>
      <!-- The Archivist's hall. Each pier holds its own ribs, and each that falls takes a bay of the wall with it -->
      <SpawnInfo actor="Cuirass" position="32,47.5,2"/>
      <SpawnInfo actor="ChargeJar" position="30.7,48.8,2"/>
      <SpawnInfo actor="ChargeJar" position="33.3,48.8,2"/>
      <SpawnInfo actor="ChargeJar" position="20,64,2"/>
      <SpawnInfo actor="ChargeJar" position="44,64,2"/>
      <SpawnInfo actor="ShellBelt" position="29,52,2"/>
      <SpawnInfo actor="ShellBelt" position="35,52,2"/>
      <SpawnInfo actor="ShellBelt" position="29,76,2"/>
      <SpawnInfo actor="ShellBelt" position="35,76,2"/>
      <SpawnInfo actor="HealthFlask" position="22,57,2"/>
      <SpawnInfo actor="HealthFlask" position="42,57,2"/>
      <SpawnInfo actor="HealthFlask" position="25,74,2"/>
      <SpawnInfo actor="HealthFlask" position="39,74,2"/>
      <SpawnInfo actor="Brazier" position="29,50.6,2"/>
      <SpawnInfo actor="Brazier" position="35,50.6,2"/>
      <SpawnInfo actor="Brazier" position="29,77.4,2"/>
      <SpawnInfo actor="Brazier" position="35,77.4,2"/>
      <SpawnInfo actor="Head Archivist" position="32,66,2.25" orientation="270,0,0" group="Archivist"
                 isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="22,71,2" orientation="300,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="42,71,2" orientation="240,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="27,76,2" orientation="280,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="37,76,2" orientation="260,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wind" position="32,64,2.25"/>
      <!-- Pier and bay 1 -->
      <SpawnInfo actor="Keystone" position="35.6,72,3"/>
      <SpawnInfo actor="SanctumGlass" position="35.3,72,2" group="Bay1"/>
      <SpawnInfo actor="Cultist" position="44.35,77.15,2" orientation="225,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="45.15,76.35,2" orientation="225,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="45.87,75.63,2" orientation="220,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="43.63,77.87,2" orientation="230,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="HealthFlask" position="43.9,75.9,2"/>
      <!-- Pier and bay 2 -->
      <SpawnInfo actor="Keystone" position="24.4,60,3"/>
      <SpawnInfo actor="SanctumGlass" position="24.7,60,2" group="Bay2"/>
      <SpawnInfo actor="Spider" position="15.6,60.75,2" orientation="10,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="15.6,59.25,2" orientation="15,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="15.6,57.9,2" orientation="20,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="15.6,62.1,2" orientation="5,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="ChargeJar" position="16.5,60,2"/>
      <!-- Pier and bay 3 -->
      <SpawnInfo actor="Keystone" position="28.4,72,3"/>
      <SpawnInfo actor="SanctumGlass" position="28.7,72,2" group="Bay3"/>
      <SpawnInfo actor="Cinder" position="19.65,77.15,2" orientation="315,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="18.85,76.35,2" orientation="315,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="18.13,75.63,2" orientation="320,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="20.37,77.87,2" orientation="310,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="HealthFlask" position="20.1,75.9,2"/>
      <!-- Pier and bay 4 -->
      <SpawnInfo actor="Keystone" position="39.6,60,3"/>
      <SpawnInfo actor="SanctumGlass" position="39.3,60,2" group="Bay4"/>
      <SpawnInfo actor="Demon" position="48.4,60.75,2" orientation="170,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="48.4,59.25,2" orientation="165,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="48.4,57.9,2" orientation="160,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48.4,62.1,2" orientation="175,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="ShellBelt" position="47.5,60,2"/>
      <!-- Pier and bay 5 -->
      <SpawnInfo actor="Keystone" position="24.4,68,3"/>
      <SpawnInfo actor="SanctumGlass" position="24.7,68,2" group="Bay5"/>
      <SpawnInfo actor="Cultist" position="15.6,67.25,2" orientation="350,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="15.6,68.75,2" orientation="345,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="15.6,70.1,2" orientation="340,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="15.6,65.9,2" orientation="355,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="HealthFlask" position="16.5,68,2"/>
      <!-- Pier and bay 6 -->
      <SpawnInfo actor="Keystone" position="35.6,56,3"/>
      <SpawnInfo actor="SanctumGlass" position="35.3,56,2" group="Bay6"/>
      <SpawnInfo actor="Spider" position="44.35,50.85,2" orientation="135,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="45.15,51.65,2" orientation="135,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="45.87,52.37,2" orientation="140,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="43.63,50.13,2" orientation="130,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="ChargeJar" position="43.9,52.1,2"/>
      <!-- Pier and bay 7 -->
      <SpawnInfo actor="Keystone" position="39.6,68,3"/>
      <SpawnInfo actor="SanctumGlass" position="39.3,68,2" group="Bay7"/>
      <SpawnInfo actor="Brute" position="48.4,67.25,2" orientation="190,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="48.4,68.75,2" orientation="195,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="48.4,65.9,2" orientation="185,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="HealthFlask" position="47.5,68,2"/>
      <!-- Pier and bay 8 -->
      <SpawnInfo actor="Keystone" position="28.4,56,3"/>
      <SpawnInfo actor="SanctumGlass" position="28.7,56,2" group="Bay8"/>
      <SpawnInfo actor="Cultist" position="19.65,50.85,2" orientation="45,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="18.85,51.65,2" orientation="45,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="18.13,52.37,2" orientation="40,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="20.37,50.13,2" orientation="50,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="ShellBelt" position="20.1,52.1,2"/>
      <!-- The book -->
      <SpawnInfo actor="Lectern" position="32,90,2.25"/>
      <SpawnInfo actor="PortalGlow" position="32,89.3,2.25"/>
      <SpawnInfo actor="Candles" position="30,90,2"/>
      <SpawnInfo actor="Candles" position="34,90,2"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
