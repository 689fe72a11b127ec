<!-- The campaign's third map, in sectors. The way: lodge, catalogue, the Round, burnt room, long aisle, reading room
     (sun key), garden, the Round again, scroll room (lever), the tops of the shelves (moon key), closed shelves. -->
<Definitions>
  <TileDefinition name="StacksHall" extends="LibraryFloor" ceilingHeight="8" light="1.8"
                  floorTexture="textures/parquet.png"/>
  <TileDefinition name="StacksShelf" extends="StacksHall" floorHeight="2" floorTexture="textures/planks.png"
                  wallTexture="textures/shelves.png"/>
  <TileDefinition name="StacksRoom" extends="Study" ceilingHeight="3"/>
  <TileDefinition name="StacksUpper" extends="Study" floorHeight="2" ceilingHeight="4"/>
  <TileDefinition name="StacksFlood" extends="Water" floorHeight="-0.25" ceilingHeight="6" light="1.9"
                  ceilingTexture="textures/rafters.png" upperTexture="textures/scroll_racks.png"/>
  <TileDefinition name="StacksClosed" extends="StacksHall" floorHeight="2" floorTexture="textures/chequer.png"/>
  <TileDefinition name="StacksSinking" extends="StacksClosed" floorHeight="8" wallTexture="textures/shelves.png"/>
  <TileDefinition name="StacksPanel" extends="Shutter" ceilingTexture="textures/planks.png"
                  upperTexture="textures/shelves.png"/>
  <TileDefinition name="StacksGate" extends="Shutter" upperTexture="textures/hoarding.png"/>

  <ActionDefinition name="StacksSink" extends="LowerFloor">
    <Move speed="4"/>
  </ActionDefinition>
  <ActionDefinition name="StacksRaiseGlass" extends="OpenDoor" message="The glass of the Index rises">
    <Move to="start" offset="2" speed="1"/>
  </ActionDefinition>
  <ActionDefinition name="StacksRaiseStair" extends="Stairs">
    <Move offset="0.75" stair="-0.25"/>
  </ActionDefinition>
  <ActionDefinition name="StacksPostHint" message="One rotten post holds up that gallery"/>
  <ActionDefinition name="StacksOpenWay" extends="OpenDoor" message="The furnace stair is open"/>

  <!-- Heavy enough to kill the readers, but not a warden in armour who lingers beneath -->
  <MaterialDefinition name="StacksGallery" extends="Wood" weight="10.5"/>

  <ActorDefinition name="StacksIndexGlow">
    <Light color="130,170,255" intensity="2.6" radius="6" height="1.6"/>
  </ActorDefinition>

  <MapDefinition name="Stacks" extends="UnderTheMoon" title="The Stacks" music="music/library.ogg" next="Foundry"
                 ambientColor="205,215,255" ambientIntensity="0.27" fogColor="16,14,26" fogDensity="0.02">
    <Prologue>
      The stair comes up in the library, where you were never allowed to run.

      Forty thousand books were chained to these shelves. You had always taken that for a measure against thieves.
    </Prologue>
    <Epilogue>
      The closed shelves are open, and empty. He has taken what he wanted and left the rest to bite.

      Every door to the walls is barred but one, and that one is warm.
    </Epilogue>
    <Sectors>
      <!-- What the rooms are cut from -->
      <Sector tile="Bookcase" points="-9,-12 80,-12 80,86 -9,86"/>
      <Sector tile="Damask" points="21,-12 45,-12 45,2.5 21,2.5"/>
      <Sector tile="MossyWall" points="21,-12 31,-12 31,-3 21,-3"/>
      <Sector tile="Panelling" points="1,23 15,23 15,39 1,39"/>
      <Sector tile="ScrollRack" points="55.5,18 80,18 80,44 55.5,44"/>
      <Sector tile="ArcadeWall" points="14,49.5 33,49.5 33,68 14,68"/>
      <!-- The porter's lodge, and one Grimoire -->
      <Sector tile="Flagstones" points="23,-9 26,-9 27,-8 27,-6 26,-5 23,-5 22,-6 22,-8" floorHeight="-1"
              ceilingHeight="1.5" light="1.5"/>
      <Sector tile="Stair" points="27,-8 28,-8 28,-6 27,-6" floorHeight="-0.75" light="1.5"/>
      <Sector tile="Stair" points="28,-8 29,-8 29,-6 28,-6" floorHeight="-0.5" light="1.5"/>
      <Sector tile="Stair" points="29,-8 30,-8 30,-6 29,-6" floorHeight="-0.25" light="1.5"/>
      <Sector tile="Stair" points="30,-8 31,-8 31,-6 30,-6" floorHeight="0" light="1.5"/>
      <Sector tile="StacksRoom" points="32,-10 38,-10 39,-9 39,-5 38,-4 32,-4 31,-5 31,-9" ceilingHeight="2.5"/>
      <Sector tile="Study" points="33.5,-4 36.5,-4 36.5,1.5 33.5,1.5"/>
      <Sector tile="Study" points="34,-4 36,-4 36,3 34,3" floorTexture="textures/carpet.png"/>
      <Sector tile="Window" points="39,-8 39.5,-8 39.5,-6 39,-6"/>
      <Sector tile="DoorTrack" points="33.75,2 36.25,2 36.25,2.25 33.75,2.25"/>
      <Sector tile="Door" points="34,2 36,2 36,2.25 34,2.25"/>
      <!-- The catalogue. Secret: the one rack of scrolls among the books -->
      <Sector tile="LibraryFloor" points="27,3 43,3 44,4 44,10 43,11 27,11 26,10 26,4" light="1.5"/>
      <Sector tile="LibraryCarpet" points="34,3 36,3 36,11 34,11" light="1.5"/>
      <Sector tile="LibraryFloor" points="29,5.5 30,5.5 30,8.5 29,8.5" floorHeight="0.5"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png" light="1.5"/>
      <Sector tile="LibraryFloor" points="32,5.5 33,5.5 33,8.5 32,8.5" floorHeight="0.5"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png" light="1.5"/>
      <Sector tile="LibraryFloor" points="37,5.5 38,5.5 38,8.5 37,8.5" floorHeight="0.5"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png" light="1.5"/>
      <Sector tile="LibraryFloor" points="40,5.5 41,5.5 41,8.5 40,8.5" floorHeight="0.5"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png" light="1.5"/>
      <Sector tile="Tapestry" points="32,11 38,11 38,14 32,14"/>
      <Sector tile="Window" points="44,6 44.5,6 44.5,8 44,8"/>
      <Sector tile="LibraryFloor" points="33,11 37,11 37,11.75 33,11.75" floorHeight="0.25"/>
      <Sector tile="LibraryFloor" points="33,11.75 37,11.75 37,12.5 33,12.5" floorHeight="0.5"/>
      <Sector tile="LibraryFloor" points="33,12.5 37,12.5 37,13.25 33,13.25" floorHeight="0.75"/>
      <Sector tile="LibraryFloor" points="33,13.25 37,13.25 37,14 33,14" floorHeight="1"/>
      <Sector tile="SecretDoor" points="25.75,6 26,6 26,8 25.75,8" upperTexture="textures/scroll_racks.png"/>
      <Sector tile="Study" points="22.75,5 25,5 25.75,5.75 25.75,8.25 25,9 22.75,9 22,8.25 22,5.75" isSecret="true"/>
      <!-- The Round: three rings of shelves about the Index. Their tops are a second maze, level with the gallery -->
      <Sector tile="Window" points="51.77,38.02 49.15,40.65 49.5,41 52.12,38.38"/>
      <Sector tile="Window" points="44.65,45.15 42.02,47.77 42.38,48.12 45,45.5"/>
      <Sector tile="Window" points="27.98,47.77 25.35,45.15 25,45.5 27.62,48.12"/>
      <Sector tile="Window" points="20.85,40.65 18.23,38.02 17.88,38.38 20.5,41"/>
      <Sector tile="Window" points="18.23,23.98 20.85,21.35 20.5,21 17.88,23.62"/>
      <Sector tile="Window" points="25.35,16.85 27.97,14.23 27.62,13.88 25,16.5"/>
      <Sector tile="Window" points="42.02,14.23 44.65,16.85 45,16.5 42.38,13.88"/>
      <Sector tile="Window" points="49.15,21.35 51.77,23.97 52.12,23.62 49.5,21"/>
      <Sector tile="Tapestry" points="33,48 37,48 37,48.25 33,48.25"/>
      <Sector tile="StacksHall" points="52,24.2 52,37.8 41.8,48 28.2,48 18,37.8 18,24.2 28.2,14 41.8,14"/>
      <Sector tile="StacksHall"
              points="44.5,27.2 44.5,34.8 38.8,40.5 31.2,40.5 25.5,34.8 25.5,27.2 31.2,21.5 38.8,21.5"
              floorTexture="textures/flagstones.png"/>
      <Sector tile="StacksHall"
              points="40.2,18 48,25.8 48,36.2 40.2,44 29.8,44 22,36.2 22,25.8 29.8,18 28.2,14 18,24.2 18,37.8 28.2,48 41.8,48 52,37.8 52,24.2 41.8,14"
              light="1.3">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="StacksShelf"
              points="40.2,18 48,25.8 48,36.2 40.2,44 29.8,44 22,36.2 22,25.8 29.8,18 29.4,17 21,25.4 21,36.6 29.4,45 40.6,45 49,36.6 49,25.4 40.6,17"/>
      <Sector tile="StacksShelf"
              points="45.5,26.8 45.5,35.2 39.2,41.5 30.8,41.5 24.5,35.2 24.5,26.8 30.8,20.5 39.2,20.5">
        <Hole points="44.5,27.2 44.5,34.8 38.8,40.5 31.2,40.5 25.5,34.8 25.5,27.2 31.2,21.5 38.8,21.5"/>
      </Sector>
      <Sector tile="StacksShelf" points="42,28.2 42,33.8 37.8,38 32.2,38 28,33.8 28,28.2 32.2,24 37.8,24">
        <Hole points="41,28.6 41,33.4 37.4,37 32.6,37 29,33.4 29,28.6 32.6,25 37.4,25"/>
      </Sector>
      <!-- Arches through the rings -->
      <Sector tile="StacksHall" points="48,29 48,33 49,33 49,29">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="45.04,39.16 43.16,41.04 43.86,41.74 45.74,39.86">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="26.84,41.04 24.96,39.16 24.26,39.86 26.14,41.74">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="22,33 22,29 21,29 21,33">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="24.96,22.84 26.84,20.96 26.14,20.26 24.26,22.14">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="43.16,20.96 45.04,22.84 45.74,22.14 43.86,20.26">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="33,44 30.5,44 30.5,45 33,45">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="44.5,30 44.5,32 45.5,32 45.5,30">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="42.4,36.9 40.9,38.4 41.6,39.1 43.1,37.6">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="29.1,38.4 27.6,36.9 26.9,37.6 28.4,39.1">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="27.6,25.1 29.1,23.6 28.4,22.9 26.9,24.4">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="41,30 41,32 42,32 42,30">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="36,37 34,37 34,38 36,38">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="StacksHall" points="34,25 36,25 36,24 34,24">
        <Slab bottom="1.5" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <!-- Shelves across the aisles -->
      <Sector tile="StacksShelf" points="30.8,20.5 28.2,14 27.26,14.94 29.86,21.44"/>
      <Sector tile="StacksShelf" points="39.2,41.5 41.8,48 42.74,47.06 40.14,40.56"/>
      <Sector tile="StacksShelf" points="24.5,35.2 18,37.8 18.94,38.74 25.44,36.14"/>
      <Sector tile="StacksShelf" points="32.2,38 31.2,40.5 30.26,39.56 31.26,37.06"/>
      <Sector tile="StacksShelf" points="37.8,24 38.8,21.5 39.74,22.44 38.74,24.94"/>
      <!-- The Index, under the open sky: a drum of glass round the moon key -->
      <Sector tile="StacksHall" points="40,29 40,33 37,36 33,36 30,33 30,29 33,26 37,26" isSky="true"
              ceilingHeight="12" floorHeight="-0.25" floorTexture="textures/chequer.png"
              wallTexture="textures/trim.png" light="2.2"/>
      <Sector tile="StacksHall"
              points="38.5,29.6 38.5,32.4 36.4,34.5 33.6,34.5 31.5,32.4 31.5,29.6 33.6,27.5 36.4,27.5" isSky="true"
              ceilingHeight="12" floorHeight="-0.25" floorTexture="textures/chequer.png"
              wallTexture="textures/trim.png" light="2.2">
        <Slab bottom="1.75" top="2" topTexture="textures/herringbone.png" bottomTexture="textures/vault.png"/>
      </Sector>
      <Sector tile="StacksHall" points="31.5,32 31.5,30 30,30 30,32" isSky="true" ceilingHeight="12"
              floorHeight="-0.25" floorTexture="textures/chequer.png" wallTexture="textures/trim.png" light="2.2">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="StacksHall" points="30,32 30,30 29,30 29,32">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="StacksShelf" points="37,30.2 37,31.8 35.8,33 34.2,33 33,31.8 33,30.2 34.2,29 35.8,29"
              ceilingHeight="2" upperTexture="textures/stained_glass.png" wallTexture="textures/arcade.png"
              floorTexture="textures/slab.png" tag="Glass" light="3"/>
      <Sector tile="StacksShelf"
              points="36.5,30.4 36.5,31.6 35.6,32.5 34.4,32.5 33.5,31.6 33.5,30.4 34.4,29.5 35.6,29.5"
              ceilingHeight="4" floorTexture="textures/rune_circle.png" light="3">
        <Trigger on="cross" action="OpenDoor" target="Eyries"/>
      </Sector>
      <!-- The landing. Its east end rises into a stair to the gallery -->
      <Sector tile="StacksHall" points="31,14 41.8,14 40.8,16.5 31,16.5" floorHeight="1"
              wallTexture="textures/panelling.png"/>
      <Sector tile="StacksHall" points="33,16.5 37,16.5 37,17.25 33,17.25" floorHeight="0.75"
              floorTexture="textures/planks.png"/>
      <Sector tile="StacksHall" points="33,17.25 37,17.25 37,18 33,18" floorHeight="0.5"
              floorTexture="textures/planks.png"/>
      <Sector tile="StacksHall" points="33,18 37,18 37,18.75 33,18.75" floorHeight="0.25"
              floorTexture="textures/planks.png"/>
      <Sector tile="StacksHall" points="38,14 39,14 39,16.5 38,16.5" floorHeight="1"
              floorTexture="textures/planks.png" tag="Stair"/>
      <Sector tile="StacksHall" points="39,14 40,14 40,16.5 39,16.5" floorHeight="1"
              floorTexture="textures/planks.png" tag="Stair"/>
      <Sector tile="StacksHall" points="40,14 41.8,14 40.8,16.5 40,16.5" floorHeight="1"
              floorTexture="textures/planks.png" tag="Stair"/>
      <!-- False shelves: two below open for the sun key, and two above for the moon key -->
      <Sector tile="Study" points="48.95,41.2 45.2,44.95 47.12,46.88 50.88,43.12" ceilingHeight="1.75"/>
      <Sector tile="StacksPanel" points="48.4,41.4 45.4,44.4 45.58,44.58 48.58,41.58" tag="Presses"/>
      <Sector tile="Study" points="45.2,17.05 48.95,20.8 50.88,18.88 47.12,15.12" ceilingHeight="1.75"/>
      <Sector tile="StacksPanel" points="45.4,17.6 48.4,20.6 48.58,20.42 45.58,17.43" tag="Presses"/>
      <Sector tile="StacksUpper" points="24.8,44.95 21.05,41.2 19.12,43.12 22.88,46.88" ceilingHeight="5"/>
      <Sector tile="StacksPanel" points="24.6,44.4 21.6,41.4 21.43,41.58 24.42,44.58" floorHeight="2"
              ceilingHeight="2" tag="Eyries"/>
      <Sector tile="StacksUpper" points="21.05,20.8 24.8,17.05 22.88,15.12 19.12,18.88" ceilingHeight="5"/>
      <Sector tile="StacksPanel" points="21.6,20.6 24.6,17.6 24.42,17.43 21.43,20.42" floorHeight="2"
              ceilingHeight="2" tag="Eyries"/>
      <!-- The burnt room, and one Cinder -->
      <Sector tile="Study" points="14,30 18,30 18,32 14,32" ceilingHeight="1.75" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="16,29.75 16.25,29.75 16.25,32.25 16,32.25"/>
      <Sector tile="Door" points="16,30 16.25,30 16.25,32 16,32"/>
      <Sector tile="StacksRoom" points="5,25 12,25 14,27 14,35 12,37 5,37 3,35 3,27" light="0.7"/>
      <Sector tile="StacksRoom" points="6.5,28 9.5,28 11,29.5 11,32.5 9.5,34 6.5,34 5,32.5 5,29.5"
              floorHeight="-0.25" floorTexture="textures/slag.png" light="0.7"/>
      <Sector tile="Firebrick" points="2,28 4,28 4,34 2,34"/>
      <Sector tile="Lever" points="3.75,30 4,30 4,32 3.75,32" floorHeight="2" ceilingHeight="2"
              wallTexture="textures/furnace.png" upperTexture="textures/firebrick.png"/>
      <Sector tile="StacksRoom" points="10,27 11,27 11,28 10,28" floorHeight="2" wallTexture="textures/shelves.png"
              light="0.7"/>
      <Sector tile="StacksRoom" points="10,34 11,34 11,35 10,35" floorHeight="2" wallTexture="textures/shelves.png"
              light="0.7"/>
      <!-- The long aisle: the Lance, and a queue to try it on -->
      <Sector tile="Study" points="4,36 6,36 6,39 4,39"/>
      <Sector tile="DoorTrack" points="3.75,38 6.25,38 6.25,38.25 3.75,38.25"/>
      <Sector tile="Door" points="4,38 6,38 6,38.25 4,38.25"/>
      <Sector tile="StacksRoom" points="3.5,39 6.5,39 7.5,40 7.5,42 6.5,43 3.5,43 2.5,42 2.5,40"
              upperTexture="textures/shelves.png"/>
      <Sector tile="Study" points="4,43 6,43 6,56 4,56" ceilingHeight="4" floorTexture="textures/carpet.png"
              upperTexture="textures/shelves.png"/>
      <Sector tile="StacksRoom" points="4.5,40.5 5.5,40.5 6,41 6,42 5.5,42.5 4.5,42.5 4,42 4,41" floorHeight="0.125"
              floorTexture="textures/slab.png" light="3">
        <Trigger on="cross" action="OpenDoor" target="Queue"/>
      </Sector>
      <Sector tile="StacksGate" points="4,48 6,48 6,48.25 4,48.25" tag="Queue"/>
      <Sector tile="Study" points="3,45 4,45 4,46 3,46" floorHeight="0.5" wallTexture="textures/panelling.png"
              upperTexture="textures/shelves.png"/>
      <Sector tile="Study" points="3,51 4,51 4,52 3,52" floorHeight="0.5" wallTexture="textures/panelling.png"
              upperTexture="textures/shelves.png"/>
      <Sector tile="Study" points="4,56 6,56 6,58 4,58" floorTexture="textures/carpet.png"/>
      <Sector tile="DoorTrack" points="3.75,56.5 6.25,56.5 6.25,56.75 3.75,56.75"/>
      <Sector tile="Door" points="4,56.5 6,56.5 6,56.75 4,56.75"/>
      <!-- The reading room: the readers stand with their backs turned, under a gallery on its last post -->
      <Sector tile="ArcadeWall" points="-4,68 14,68 14,77 -4,77"/>
      <Sector tile="Window" points="2,77 8,77 8,81 2,81"/>
      <Sector tile="Damask" points="-4,57.5 4,57.5 4,61 -4,61"/>
      <Sector tile="Damask" points="6,57.5 14,57.5 14,60 6,60"/>
      <Sector tile="LibraryFloor" points="-1,58 11,58 13,60 13,73 11,75 -1,75 -3,73 -3,60" ceilingHeight="6"/>
      <Sector tile="LibraryFloor" points="-3,68 13,68 13,73 11,75 -1,75 -3,73" ceilingHeight="6"
              floorTexture="textures/chequer.png" light="2.6"/>
      <Sector tile="LibraryCarpet" points="4,58 6,58 6,68 4,68" ceilingHeight="6"/>
      <Sector tile="LibraryFloor" points="-0.5,62 2.5,62 2.5,63 -0.5,63" floorHeight="0.5" ceilingHeight="6"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png"/>
      <Sector tile="LibraryFloor" points="-0.5,65.5 2.5,65.5 2.5,66.5 -0.5,66.5" floorHeight="0.5" ceilingHeight="6"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png"/>
      <Sector tile="LibraryFloor" points="7.5,62 10.5,62 10.5,63 7.5,63" floorHeight="0.5" ceilingHeight="6"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png"/>
      <Sector tile="LibraryFloor" points="7.5,65.5 10.5,65.5 10.5,66.5 7.5,66.5" floorHeight="0.5" ceilingHeight="6"
              wallTexture="textures/panelling.png" floorTexture="textures/parquet.png"/>
      <Sector tile="LibraryFloor" points="3,75 7,75 7,78 6,79 4,79 3,78" floorHeight="0.25"
              floorTexture="textures/slab.png" light="2.4" upperTexture="textures/arcade.png">
        <Trigger on="cross" action="OpenDoor" target="Carrels"/>
        <Trigger on="cross" action="OpenDoor" target="Garden"/>
        <Trigger on="cross" action="OpenDoor" target="Presses"/>
      </Sector>
      <Sector tile="Study" points="-6,62 -3.25,62 -3.25,68 -6,68"/>
      <Sector tile="StacksPanel" points="-3.25,63 -3,63 -3,67 -3.25,67" tag="Carrels"/>
      <Sector tile="Study" points="13.25,68.5 16,68.5 16,73 13.25,73"/>
      <Sector tile="StacksPanel" points="13,69 13.25,69 13.25,72.5 13,72.5" upperTexture="textures/arcade.png"
              tag="Carrels"/>
      <Sector tile="Study" points="7,54.5 11,54.5 11,57.75 7,57.75"/>
      <Sector tile="StacksPanel" points="7.5,57.75 10.5,57.75 10.5,58 7.5,58" upperTexture="textures/damask.png"
              tag="Carrels"/>
      <!-- The garden, on the way back. Secret: the cracked wall by the tree -->
      <Sector tile="Doorway" points="13,60 16,60 16,62 13,62" upperTexture="textures/arcade.png"/>
      <Sector tile="DoorTrack" points="14,59.75 14.25,59.75 14.25,62.25 14,62.25"/>
      <Sector tile="StacksGate" points="14,60 14.25,60 14.25,62 14,62" tag="Garden"/>
      <Sector tile="Grass" points="17.5,52 30.5,52 32,53.5 32,63.5 30.5,65 17.5,65 16,63.5 16,53.5"
              ceilingHeight="4" light="2" upperTexture="textures/arcade.png"/>
      <Sector tile="Path" points="16,60 21,60 30,54.5 30,52 32,53.5 32,55.5 21.5,62 16,62" ceilingHeight="4"
              light="2" upperTexture="textures/arcade.png"/>
      <Sector tile="Terrace" points="22.75,55 25.25,55 27,56.75 27,59.25 25.25,61 22.75,61 21,59.25 21,56.75"
              floorHeight="0.25" floorTexture="textures/slab.png" wallTexture="textures/trim.png" ceilingHeight="4"
              light="2" upperTexture="textures/arcade.png"/>
      <Sector tile="Pool" points="23,55.5 25,55.5 26.5,57 26.5,59 25,60.5 23,60.5 21.5,59 21.5,57" floorHeight="0"
              ceilingHeight="4" light="2" upperTexture="textures/arcade.png"/>
      <Sector tile="Terrace"
              points="23.65,57.25 24.35,57.25 24.75,57.65 24.75,58.35 24.35,58.75 23.65,58.75 23.25,58.35 23.25,57.65"
              floorHeight="0.75" floorTexture="textures/slab.png" wallTexture="textures/tomb.png" ceilingHeight="4"
              light="2" upperTexture="textures/arcade.png"/>
      <Sector tile="Pillar" points="29.5,52 30,52 30,53.5 29.5,53.5"/>
      <Sector tile="Doorway" points="30,48 32,48 32,53.5 30,53.5" ceilingHeight="1.75"
              upperTexture="textures/arcade.png"/>
      <Sector tile="DoorTrack" points="29.75,49 32.25,49 32.25,49.25 29.75,49.25"/>
      <Sector tile="StacksGate" points="30,49 32,49 32,49.25 30,49.25" tag="Garden"/>
      <Sector tile="Doorway" points="26,65 28,65 28,66 26,66" upperTexture="textures/arcade.png"/>
      <Sector tile="Flagstones" points="25,66 29,66 29.5,66.5 29.5,67.25 29,67.75 25,67.75 24.5,67.25 24.5,66.5"
              isSecret="true"/>
      <!-- The flooded scroll room, and the lever of the Index. Secret: shoot the seal over the shut niche -->
      <Sector tile="Study" points="52,30 56,30 56,32 52,32" ceilingHeight="1.75" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="52.5,29.75 52.75,29.75 52.75,32.25 52.5,32.25"/>
      <Sector tile="SunDoor" points="52.5,30 52.75,30 52.75,32 52.5,32"/>
      <Sector tile="StacksFlood" points="56,22 72,22 72,40 56,40"/>
      <Sector tile="StacksFlood" points="62,26.5 66.5,26.5 68.5,28.5 68.5,34 66.5,36 62,36 60,34 60,28.5"
              isSky="true" ceilingHeight="7" light="2.4"/>
      <Sector tile="StacksFlood" points="56,28 58,28 59,29 59,33 56,33" floorHeight="0"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="60,22 61,22 61,25 60,25" floorHeight="0" floorTexture="textures/planks.png"
              wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="61,22 62,22 62,25 61,25" floorHeight="0.25"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="62,22 63,22 63,25 62,25" floorHeight="0.5"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="63,22 64,22 64,25 63,25" floorHeight="0.75"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="64,22 65,22 65,25 64,25" floorHeight="1" floorTexture="textures/planks.png"
              wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="65,22 66,22 66,25 65,25" floorHeight="1.25"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="66,22 67,22 67,25 66,25" floorHeight="1.5"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="67,22 68,22 68,25 67,25" floorHeight="1.75"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="68,22 69,22 69,25 68,25" floorHeight="2" floorTexture="textures/planks.png"
              wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="69,22 72,22 72,25 69,25" floorHeight="2" floorTexture="textures/planks.png"
              wallTexture="textures/planks.png"/>
      <Sector tile="StacksFlood" points="69,25 72,25 72,40 56,40 56,34 59,34 59,37 69,37">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="StacksFlood" points="61.9,28 62.6,28 63,28.4 63,29.1 62.6,29.5 61.9,29.5 61.5,29.1 61.5,28.4"
              floorHeight="2" floorTexture="textures/slab.png" wallTexture="textures/scroll_racks.png" isSky="true"
              ceilingHeight="7" light="2.4"/>
      <Sector tile="StacksFlood" points="65.9,28 66.6,28 67,28.4 67,29.1 66.6,29.5 65.9,29.5 65.5,29.1 65.5,28.4"
              floorHeight="1" floorTexture="textures/slab.png" wallTexture="textures/scroll_racks.png" isSky="true"
              ceilingHeight="7" light="2.4"/>
      <Sector tile="StacksFlood" points="61.9,33 62.6,33 63,33.4 63,34.1 62.6,34.5 61.9,34.5 61.5,34.1 61.5,33.4"
              floorHeight="1" floorTexture="textures/slab.png" wallTexture="textures/scroll_racks.png" isSky="true"
              ceilingHeight="7" light="2.4"/>
      <Sector tile="StacksFlood" points="65.9,33 66.6,33 67,33.4 67,34.1 66.6,34.5 65.9,34.5 65.5,34.1 65.5,33.4"
              floorHeight="2" floorTexture="textures/slab.png" wallTexture="textures/scroll_racks.png" isSky="true"
              ceilingHeight="7" light="2.4"/>
      <Sector tile="Pillar" points="69,29 69.5,29 69.5,29.5 69,29.5"/>
      <Sector tile="Pillar" points="69,33 69.5,33 69.5,33.5 69,33.5"/>
      <Sector tile="Pillar" points="69,37 69.5,37 69.5,37.5 69,37.5"/>
      <Sector tile="Pillar" points="64,37 64.5,37 64.5,37.5 64,37.5"/>
      <Sector tile="Pillar" points="58.5,37 59,37 59,37.5 58.5,37.5"/>
      <Sector tile="Window" points="73,28 76,28 76,34 73,34"/>
      <Sector tile="StacksUpper" points="72,29 75,29 75,33 72,33" ceilingHeight="5"
              upperTexture="textures/scroll_racks.png" light="2.2"/>
      <Sector tile="Lever" points="74.75,30 75,30 75,31 74.75,31" floorHeight="3" ceilingHeight="3"
              upperTexture="textures/panelling.png">
        <Trigger on="use" action="StacksRaiseGlass" target="Glass"/>
        <Trigger on="use" action="StacksRaiseStair" target="Stair"/>
        <Trigger on="use" action="OpenDoor" target="Loft"/>
      </Sector>
      <Sector tile="StacksUpper" points="52,34 56,34 56,36 52,36" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="54,33.75 54.25,33.75 54.25,36.25 54,36.25"/>
      <Sector tile="StacksGate" points="54,34 54.25,34 54.25,36 54,36" tag="Loft" floorHeight="2" ceilingHeight="2"/>
      <Sector tile="StacksUpper" points="60,40.25 68,40.25 68,43 60,43"/>
      <Sector tile="StacksPanel" points="61,40 67,40 67,40.25 61,40.25" floorHeight="2" ceilingHeight="2"
              upperTexture="textures/scroll_racks.png" tag="Loft"/>
      <Sector tile="Study" points="56,19 60,19 60,21.75 56,21.75" isSecret="true"/>
      <Sector tile="StacksGate" points="57,21.75 59,21.75 59,22 57,22" tag="Niche"/>
      <Sector tile="Seal" points="55.75,24 56,24 56,25 55.75,25" floorHeight="1" ceilingHeight="1"
              upperTexture="textures/scroll_racks.png">
        <Trigger on="shoot" action="OpenDoor" target="Niche"/>
        <Trigger on="use" action="OpenDoor" target="Niche"/>
      </Sector>
      <!-- The closed shelves. Breaking the seal sinks them, in three waves -->
      <Sector tile="Damask" points="33,48.5 50,48.5 50,55.5 33,55.5"/>
      <Sector tile="Tapestry" points="43,77 51,77 51,80 43,80"/>
      <Sector tile="Window" points="36,66 37,66 37,68 36,68"/>
      <Sector tile="Window" points="57,66 58,66 58,68 57,68"/>
      <Sector tile="Window" points="37,56 41,56 41,60 37,60"/>
      <Sector tile="Window" points="53,56 57,56 57,60 53,60"/>
      <Sector tile="Window" points="37,74 41,74 41,78 37,78"/>
      <Sector tile="Window" points="53,74 57,74 57,78 53,78"/>
      <Sector tile="Firebrick" points="44,79 50,79 50,86 44,86"/>
      <Sector tile="StacksUpper" points="34,48 36,48 36,50 34,50" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="33.75,48.25 36.25,48.25 36.25,48.5 33.75,48.5"/>
      <Sector tile="MoonDoor" points="34,48.25 36,48.25 36,48.5 34,48.5" floorHeight="2" ceilingHeight="2"/>
      <Sector tile="Window" points="36,54 44,54 44,54.5 36,54.5"/>
      <Sector tile="StacksUpper" points="34,50 49,50 49,54 34,54" floorTexture="textures/chequer.png"
              ceilingTexture="textures/coffers.png"/>
      <Sector tile="Bookcase" points="37.5,50 38.5,50 38.5,51.5 37.5,51.5"/>
      <Sector tile="Bookcase" points="41.5,50 42.5,50 42.5,51.5 41.5,51.5"/>
      <Sector tile="StacksUpper" points="45,50 49,50 49,54 45,54" ceilingHeight="6"
              ceilingTexture="textures/coffers.png" upperTexture="textures/tapestry.png"/>
      <Sector tile="StacksUpper" points="46,54 48,54 48,56 46,56" floorTexture="textures/carpet.png"
              upperTexture="textures/shelves.png"/>
      <Sector tile="StacksClosed" points="41,56 53,56 57,60 57,74 53,78 41,78 37,74 37,60"/>
      <Sector tile="StacksClosed" points="46,56 48,56 48,78 46,78" floorTexture="textures/carpet.png"/>
      <Sector tile="StacksClosed" points="45.5,63 48.5,63 51,65.5 51,68.5 48.5,71 45.5,71 43,68.5 43,65.5"
              floorHeight="1.75" floorTexture="textures/herringbone.png" wallTexture="textures/trim.png"
              isSky="true" ceilingHeight="9" light="2.6"/>
      <Sector tile="StacksClosed" points="46,66 48,66 48,68 46,68" floorHeight="1.75"
              floorTexture="textures/rune_circle.png" isSky="true" ceilingHeight="9" light="2.6"/>
      <Sector tile="StacksClosed" points="46.5,68 47.5,68 47.5,69 46.5,69" floorHeight="2.75"
              wallTexture="textures/seal_off.png" floorTexture="textures/slab.png" isSky="true" ceilingHeight="9"
              light="2.6">
        <Trigger on="use" action="StacksSink" target="First"/>
        <Trigger on="use" action="StacksSink" target="Second" delay="8"/>
        <Trigger on="use" action="StacksSink" target="Third" delay="17"/>
      </Sector>
      <Sector tile="StacksClosed" points="41,62 42,62 42,63 41,63" floorHeight="4"
              wallTexture="textures/scroll_racks.png" floorTexture="textures/slab.png"/>
      <Sector tile="StacksClosed" points="41,71 42,71 42,72 41,72" floorHeight="4"
              wallTexture="textures/scroll_racks.png" floorTexture="textures/slab.png"/>
      <Sector tile="StacksClosed" points="52,62 53,62 53,63 52,63" floorHeight="4"
              wallTexture="textures/scroll_racks.png" floorTexture="textures/slab.png"/>
      <Sector tile="StacksClosed" points="52,71 53,71 53,72 52,72" floorHeight="4"
              wallTexture="textures/scroll_racks.png" floorTexture="textures/slab.png"/>
      <Sector tile="StacksClosed" points="33.5,68.5 36.75,68.5 36.75,74 33.5,74" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="36.75,68.5 37,68.5 37,74 36.75,74" tag="First"/>
      <Sector tile="StacksClosed" points="57.25,60 60.5,60 60.5,65.5 57.25,65.5" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="57,60 57.25,60 57.25,65.5 57,65.5" tag="First"/>
      <Sector tile="StacksClosed" points="33.5,60 36.75,60 36.75,65.5 33.5,65.5" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="36.75,60 37,60 37,65.5 36.75,65.5" tag="Second"/>
      <Sector tile="StacksClosed" points="57.25,68.5 60.5,68.5 60.5,74 57.25,74" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="57,68.5 57.25,68.5 57.25,74 57,74" tag="Second"/>
      <Sector tile="StacksClosed" points="38,78.25 44,78.25 44,81.5 38,81.5" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="41,78 44,78 44,78.25 41,78.25" tag="Third"/>
      <Sector tile="StacksClosed" points="50,78.25 56,78.25 56,81.5 50,81.5" floorTexture="textures/planks.png"
              light="1"/>
      <Sector tile="StacksSinking" points="50,78 53,78 53,78.25 50,78.25" tag="Third"/>
      <Sector tile="StacksUpper" points="46,78 48,78 48,80 46,80" upperTexture="textures/tapestry.png"/>
      <Sector tile="DoorTrack" points="45.75,78.25 48.25,78.25 48.25,78.5 45.75,78.5"/>
      <Sector tile="StacksGate" points="46,78.25 48,78.25 48,78.5 46,78.5" tag="Way" floorHeight="2"
              ceilingHeight="2"/>
      <Sector tile="IronFloor" points="46,80 48,80 48,80.5 46,80.5" floorHeight="1.75" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,80.5 48,80.5 48,81 46,81" floorHeight="1.5" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,81 48,81 48,81.5 46,81.5" floorHeight="1.25" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,81.5 48,81.5 48,82 46,82" floorHeight="1" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,82 48,82 48,82.5 46,82.5" floorHeight="0.75" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,82.5 48,82.5 48,83 46,83" floorHeight="0.5" ceilingHeight="4"/>
      <Sector tile="IronFloor" points="46,83 48,83 48,83.5 46,83.5" floorHeight="0.25" ceilingHeight="4"/>
      <Sector tile="Threshold" points="46,83.5 48,83.5 48,85 46,85"/>
      <Sector tile="Portal" points="46,85 48,85 48,85.25 46,85.25"/>
    </Sectors>
    <Lines>
      <!-- The catalogue. Secret: the one rack of scrolls among the books -->
      <Line from="33,11.75" to="37,11.75" muffles="true"/>
      <Line from="33,12.5" to="37,12.5" muffles="true"/>
      <!-- The Round: three rings of shelves about the Index. Their tops are a second maze, level with the gallery -->
      <Line from="31,16.5" to="33,16.5" middleTexture="textures/balustrade.png"/>
      <Line from="48,29" to="48,33" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="45.04,39.16" to="43.16,41.04" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="26.84,41.04" to="24.96,39.16" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="22,33" to="22,29" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="24.96,22.84" to="26.84,20.96" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="43.16,20.96" to="45.04,22.84" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="38.5,29.6" to="38.5,32.4" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="38.5,32.4" to="36.4,34.5" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="36.4,34.5" to="33.6,34.5" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="33.6,34.5" to="31.5,32.4" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="31.5,29.6" to="33.6,27.5" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="33.6,27.5" to="36.4,27.5" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="36.4,27.5" to="38.5,29.6" middleTexture="textures/balustrade.png" offset="0,2"/>
      <!-- The long aisle: the Lance, and a queue to try it on -->
      <Line from="4,43.5" to="6,43.5">
        <Trigger on="cross" action="OpenDoor" target="Queue"/>
      </Line>
      <!-- The reading room: the readers stand with their backs turned, under a gallery on its last post -->
      <Line from="4,57.25" to="6,57.25">
        <Trigger on="cross" action="StacksPostHint"/>
      </Line>
      <!-- The flooded scroll room, and the lever of the Index. Secret: shoot the seal over the shut niche -->
      <Line from="69,25" to="69,29" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="69,33.5" to="69,37" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="69,37" to="64.5,37" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="64,37" to="59,37" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="59,37" to="59,34" middleTexture="textures/balustrade.png" offset="0,2"/>
      <!-- The closed shelves. Breaking the seal sinks them, in three waves -->
      <Line from="46.5,68" to="47.5,68" offset="0.5,0.75"/>
      <Line from="46.5,69" to="47.5,69" offset="0.5,0.75"/>
      <Line from="46.5,68" to="46.5,69" offset="0,0.75"/>
      <Line from="47.5,68" to="47.5,69" offset="0,0.75"/>
    </Lines>
    <Volumes>
      <!-- The shortcut from the Index to the sun door -->
      <Volume from="41.25,30,0" to="41.75,32,1.5" material="Wood"/>
      <Volume from="44.75,30,0" to="45.25,32,1.5" material="Wood"/>
      <!-- The reading room: the readers stand with their backs turned, under a gallery on its last post -->
      <Volume from="0,69.5,2.5" to="10,74.5,2.75" material="StacksGallery"/>
      <Volume from="0,69.5,2.75" to="10,69.75,3.125" material="StacksGallery"/>
      <Volume from="4.75,69.5,0" to="5.25,70,2.5" material="StacksGallery"/>
      <Volume from="0.25,69.5,0" to="0.75,70,0.75" material="Wood"/>
      <Volume from="9.25,69.5,0" to="9.75,70,0.5" material="Wood"/>
      <!-- The garden, on the way back. Secret: the cracked wall by the tree -->
      <Volume from="26,65,0" to="28,65.5,2"/>
    </Volumes>
    <Triggers>
      <!-- The way out opens when the Cinders of the last wave are dead -->
      <Trigger on="lastDeath" action="StacksOpenWay" target="Way" group="Last"/>
    </Triggers>
    <SpawnInfos>
      <!-- The porter's lodge, and one Grimoire -->
      <SpawnInfo actor="SpawnPoint" position="23.5,-7,-1"/>
      <SpawnInfo actor="GhostLamp" position="25.5,-5.5,-1"/>
      <SpawnInfo actor="BonePile" position="25.6,-8.4,-1"/>
      <SpawnInfo actor="Desk" position="37.6,-8.4,0"/>
      <SpawnInfo actor="SuitOfArmor" position="33,-4.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="37,-4.5,0"/>
      <SpawnInfo actor="BookPile" position="32.5,-9.2,0"/>
      <SpawnInfo actor="BookPile" position="38.3,-5.6,0"/>
      <SpawnInfo actor="Candles" position="33.85,0.9,0"/>
      <SpawnInfo actor="ScattergunPickup" position="33,-7,0"/>
      <SpawnInfo actor="ShellBelt" position="35,-9,0"/>
      <SpawnInfo actor="BulletBox" position="36,-9,0"/>
      <SpawnInfo actor="Grimoire" position="35,0.8,0" orientation="270,0,0"/>
      <!-- The catalogue. Secret: the one rack of scrolls among the books -->
      <SpawnInfo actor="Candelabrum" position="32.5,7,0.5"/>
      <SpawnInfo actor="Candelabrum" position="37.5,7,0.5"/>
      <SpawnInfo actor="Candles" position="26.5,8.5,0"/>
      <SpawnInfo actor="CrystalBall" position="43.3,8.6,0"/>
      <SpawnInfo actor="BookPile" position="29.5,6,0.5"/>
      <SpawnInfo actor="BookPile" position="40.5,8,0.5"/>
      <SpawnInfo actor="BookPile" position="28,3.6,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="35,7,0"/>
      <SpawnInfo actor="ShellBelt" position="43,7,0"/>
      <SpawnInfo actor="ShellBelt" position="27.5,10,0"/>
      <SpawnInfo actor="HealthVial" position="42.5,4,0"/>
      <SpawnInfo actor="Helm" position="42.5,10,0"/>
      <SpawnInfo actor="Cultist" position="31,10,0" orientation="300,0,0"/>
      <SpawnInfo actor="Cultist" position="39,10,0" orientation="240,0,0"/>
      <SpawnInfo actor="Cultist" position="42.5,7,0" orientation="210,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="27.5,6.5,0" orientation="335,0,0"/>
      <SpawnInfo actor="Demon" position="41.8,5,0" orientation="195,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="30.8,7,0" orientation="315,0,0" skills="4~5"/>
      <SpawnInfo actor="Cuirass" position="23.6,7,0"/>
      <SpawnInfo actor="ChargeJar" position="24,5.8,0"/>
      <SpawnInfo actor="Candles" position="23,8,0"/>
      <!-- The Round: three rings of shelves about the Index. Their tops are a second maze, level with the gallery -->
      <SpawnInfo actor="StacksIndexGlow" position="35,27.8,2"/>
      <SpawnInfo actor="StacksIndexGlow" position="35,34.2,2"/>
      <SpawnInfo actor="MoonKeyPickup" position="35,31,2"/>
      <SpawnInfo actor="Candelabrum" position="31.6,15.9,1"/>
      <SpawnInfo actor="Candelabrum" position="46,24.5,0"/>
      <SpawnInfo actor="Candelabrum" position="51.5,29.2,0"/>
      <SpawnInfo actor="Candelabrum" position="39.14,39.46,0"/>
      <SpawnInfo actor="Candelabrum" position="28.4,27.1,0"/>
      <SpawnInfo actor="Candelabrum" position="18.5,29.2,0"/>
      <SpawnInfo actor="Candelabrum" position="29.61,41.01,0"/>
      <SpawnInfo actor="Candelabrum" position="34.34,47.4,0"/>
      <SpawnInfo actor="Candelabrum" position="36.8,47.5,2"/>
      <SpawnInfo actor="Candelabrum" position="33.2,47.5,2"/>
      <SpawnInfo actor="Candelabrum" position="50.42,23.46,2"/>
      <SpawnInfo actor="Candelabrum" position="18.6,31,2"/>
      <SpawnInfo actor="Candelabrum" position="51.4,31,2"/>
      <SpawnInfo actor="Desk" position="26.09,17.23,0"/>
      <SpawnInfo actor="Desk" position="49.26,39.42,0"/>
      <SpawnInfo actor="Orrery" position="38.01,27.99,-0.25"/>
      <SpawnInfo actor="Statue" position="38.08,34.08,-0.25"/>
      <SpawnInfo actor="Statue" position="31.92,34.08,-0.25"/>
      <SpawnInfo actor="SuitOfArmor" position="51.5,32.8,0"/>
      <SpawnInfo actor="SuitOfArmor" position="18.5,32.8,0"/>
      <SpawnInfo actor="BookPile" position="37.18,20.1,0"/>
      <SpawnInfo actor="BookPile" position="41.05,21.65,0"/>
      <SpawnInfo actor="BookPile" position="47.6,34.53,0"/>
      <SpawnInfo actor="BookPile" position="41.29,35.07,0"/>
      <SpawnInfo actor="BookPile" position="33.18,40.1,0"/>
      <SpawnInfo actor="BookPile" position="36.09,21.9,0"/>
      <SpawnInfo actor="BookPile" position="24,29.24,0"/>
      <SpawnInfo actor="BookPile" position="19.98,39.09,0"/>
      <SpawnInfo actor="BookPile" position="27.6,31,0"/>
      <SpawnInfo actor="BookPile" position="42.9,24.9,2"/>
      <SpawnInfo actor="BookPile" position="33.8,41,2"/>
      <SpawnInfo actor="BookPile" position="30.45,26.45,2"/>
      <SpawnInfo actor="Candles" position="33.4,21,2"/>
      <SpawnInfo actor="Candles" position="36.6,21,2"/>
      <SpawnInfo actor="Candles" position="45,33.4,2"/>
      <SpawnInfo actor="Candles" position="25,29.8,2"/>
      <SpawnInfo actor="Candles" position="37,41,2"/>
      <SpawnInfo actor="Candles" position="28.5,29.7,2"/>
      <SpawnInfo actor="Demon" position="44.24,23.86,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="50.5,34.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="42.14,40.24,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="45.85,41.85,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="37.1,33.1,-0.25" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="32.9,33.1,-0.25" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="30.7,31,-0.25" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="39.3,31,-0.25" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="23.3,31,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="24.15,20.15,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="43.2,29.36,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="40.74,25.26,0" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="26.8,31,0" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="29.26,36.74,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="45.85,20.15,0" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="35,39.2,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="19.5,34.1,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="35,42.7,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48.6,32.63,2" orientation="185,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="21.4,32.63,2" orientation="355,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="44.52,40.52,2" orientation="225,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="36.09,44.6,2" orientation="265,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="35,26.8,-0.25" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="27.51,22.11,0" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="ShellBelt" position="32.12,19,0"/>
      <SpawnInfo actor="ShellBelt" position="50.5,26.66,0"/>
      <SpawnInfo actor="ShellBelt" position="35,35.5,-0.25"/>
      <SpawnInfo actor="ShellBelt" position="22.29,22.01,0"/>
      <SpawnInfo actor="ShellBelt" position="37.34,42.7,0"/>
      <SpawnInfo actor="BulletBox" position="48.17,22.48,0"/>
      <SpawnInfo actor="BulletBox" position="35,22.8,0"/>
      <SpawnInfo actor="BulletBox" position="22.29,39.99,0"/>
      <SpawnInfo actor="ChargeJar" position="40.25,24.77,0"/>
      <SpawnInfo actor="ChargeJar" position="26.8,29.36,0"/>
      <SpawnInfo actor="HealthFlask" position="31.99,27.99,-0.25"/>
      <SpawnInfo actor="HealthFlask" position="43.99,43.71,0"/>
      <SpawnInfo actor="HealthFlask" position="28.52,36,0"/>
      <SpawnInfo actor="HealthVial" position="19.5,27.9,0"/>
      <SpawnInfo actor="HealthVial" position="46.7,28.19,0"/>
      <SpawnInfo actor="HealthVial" position="28.56,21.05,0"/>
      <SpawnInfo actor="Grimoire" position="48.73,42.48,0" orientation="220,0,0"/>
      <SpawnInfo actor="Grimoire" position="48.73,19.52,0" orientation="140,0,0"/>
      <SpawnInfo actor="Grimoire" position="46.48,44.73,0" orientation="230,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="46.48,17.27,0" orientation="130,0,0" skills="4~5"/>
      <SpawnInfo actor="Spider" position="48.9,43.7,0" orientation="220,0,0"/>
      <SpawnInfo actor="Spider" position="48.9,18.3,0" orientation="140,0,0"/>
      <SpawnInfo actor="Spider" position="47.7,44.9,0" orientation="230,0,0" skills="2~5"/>
      <SpawnInfo actor="Spider" position="47.7,17.1,0" orientation="130,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="23.52,44.73,2" orientation="310,0,0"/>
      <SpawnInfo actor="Wisp" position="22.77,43.98,2" orientation="315,0,0"/>
      <SpawnInfo actor="Wisp" position="22.02,43.23,2" orientation="315,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="21.27,42.48,2" orientation="320,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="20.36,43.24,2" orientation="320,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="21.7,44.3,2" orientation="315,0,0"/>
      <SpawnInfo actor="Cinder" position="22.75,45.35,2" orientation="310,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="21.27,19.52,2" orientation="40,0,0"/>
      <SpawnInfo actor="Wisp" position="22.02,18.77,2" orientation="45,0,0"/>
      <SpawnInfo actor="Wisp" position="22.77,18.02,2" orientation="45,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="23.52,17.27,2" orientation="50,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="22.76,16.36,2" orientation="50,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="21.7,17.7,2" orientation="45,0,0"/>
      <SpawnInfo actor="Cinder" position="20.65,18.75,2" orientation="40,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="20.74,43.76,2" orientation="320,0,0"/>
      <SpawnInfo actor="Cultist" position="22.24,16.74,2" orientation="50,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="21.04,41.96,2" orientation="320,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="24.04,17.04,2" orientation="50,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="47.6,43.6,0" orientation="225,0,0"/>
      <SpawnInfo actor="Cultist" position="47.6,18.4,0" orientation="135,0,0" skills="4~5"/>
      <SpawnInfo actor="Wind" position="35,27,-0.25"/>
      <SpawnInfo actor="ChargeJar" position="45.85,41.85,2"/>
      <SpawnInfo actor="ChargeJar" position="19.5,27.9,2"/>
      <SpawnInfo actor="ShellBelt" position="24.15,41.85,2"/>
      <SpawnInfo actor="ShellBelt" position="37.8,31,2"/>
      <SpawnInfo actor="HealthFlask" position="30.66,46.5,2"/>
      <SpawnInfo actor="Helm" position="24.15,20.15,2"/>
      <!-- The burnt room, and one Cinder -->
      <SpawnInfo actor="FireGlow" position="4.6,31,0"/>
      <SpawnInfo actor="Cinder" position="6,31,-0.25"/>
      <SpawnInfo actor="BookPile" position="8,26,0"/>
      <SpawnInfo actor="BookPile" position="12.5,35,0"/>
      <SpawnInfo actor="BookPile" position="7,35.8,0"/>
      <SpawnInfo actor="BonePile" position="8.5,32.5,-0.25"/>
      <SpawnInfo actor="BonePile" position="7,29,-0.25"/>
      <SpawnInfo actor="Lectern" position="12.8,27.5,0"/>
      <SpawnInfo actor="Candles" position="6.6,36.5,0"/>
      <SpawnInfo actor="HealthFlask" position="6,26,0"/>
      <SpawnInfo actor="ShellBelt" position="9,36,0"/>
      <!-- The long aisle: the Lance, and a queue to try it on -->
      <SpawnInfo actor="Candles" position="3.6,45.5,0.5"/>
      <SpawnInfo actor="Candles" position="3.6,51.5,0.5"/>
      <SpawnInfo actor="LancePickup" position="5,41.5,0.125"/>
      <SpawnInfo actor="Candelabrum" position="7,41,0"/>
      <SpawnInfo actor="SuitOfArmor" position="3,41,0"/>
      <SpawnInfo actor="ChargeJar" position="5,55.3,0"/>
      <SpawnInfo actor="Helm" position="5,44.5,0"/>
      <SpawnInfo actor="Helm" position="5,57.5,0"/>
      <SpawnInfo actor="Demon" position="5,49,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="5,49.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="5,50.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="5,51.7,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="5,52.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="5,53.5,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="5,54.4,0" orientation="270,0,0" skills="4~5"/>
      <!-- The reading room: the readers stand with their backs turned, under a gallery on its last post -->
      <SpawnInfo actor="PowderKeg" position="5,69.15,0"/>
      <SpawnInfo actor="PowderKeg" position="5.6,69.6,0"/>
      <SpawnInfo actor="SunKeyPickup" position="5,77.5,0.25"/>
      <SpawnInfo actor="Lectern" position="5,76,0.25"/>
      <SpawnInfo actor="Candelabrum" position="1,62.5,0.5"/>
      <SpawnInfo actor="Brazier" position="1.5,68.3,0"/>
      <SpawnInfo actor="Brazier" position="8.5,68.3,0"/>
      <SpawnInfo actor="BookPile" position="9,62.5,0.5"/>
      <SpawnInfo actor="BookPile" position="0.5,66,0.5"/>
      <SpawnInfo actor="BookPile" position="-2,70,0"/>
      <SpawnInfo actor="BookPile" position="12,64,0"/>
      <SpawnInfo actor="Cultist" position="1.5,73.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="3.2,73.7,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="6.8,73.7,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="8.5,73.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="5,73.6,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="2.3,72.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="7.7,72.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="4,72.5,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="1,71.2,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="2.6,71.2,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="7.4,71.2,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="9,71.2,0" orientation="90,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="4.2,71.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="5.8,71.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="2,72,2.75" orientation="90,0,0"/>
      <SpawnInfo actor="Cinder" position="8,72,2.75" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="-4,64,0" orientation="35,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="-4,66,0" orientation="25,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="14,70,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="14,71.5,0" orientation="190,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="-5.2,65,0" orientation="25,0,0"/>
      <SpawnInfo actor="Cinder" position="15.2,70.8,0" orientation="185,0,0" skills="2~5"/>
      <SpawnInfo actor="Cinder" position="-5.2,63.2,0" orientation="35,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="8,57,0" orientation="100,0,0"/>
      <SpawnInfo actor="Cultist" position="10,57,0" orientation="110,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="9,55.5,0" orientation="105,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="-5.3,66.3,0" orientation="30,0,0" skills="4~5"/>
      <SpawnInfo actor="ChargeJar" position="3.8,77,0.25"/>
      <SpawnInfo actor="ChargeJar" position="-5.3,67.2,0"/>
      <SpawnInfo actor="ShellBelt" position="6.2,77,0.25"/>
      <SpawnInfo actor="ShellBelt" position="-1.5,60.5,0"/>
      <SpawnInfo actor="ShellBelt" position="15.3,72.3,0"/>
      <SpawnInfo actor="HealthFlask" position="11,59.6,0"/>
      <SpawnInfo actor="HealthFlask" position="5,78.5,0.25"/>
      <SpawnInfo actor="BulletBox" position="0,59,0"/>
      <!-- The garden, on the way back. Secret: the cracked wall by the tree -->
      <SpawnInfo actor="Statue" position="24,58,0.75"/>
      <SpawnInfo actor="Wind" position="24,60,0"/>
      <SpawnInfo actor="Cultist" position="18.5,64,0" orientation="230,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="27,53,0" orientation="145,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="31,62,0" orientation="185,0,0" skills="4~5"/>
      <SpawnInfo actor="DeadTree" position="29.3,63,0"/>
      <SpawnInfo actor="DeadTree" position="18.5,54.5,0"/>
      <SpawnInfo actor="GhostLamp" position="20,63.8,0"/>
      <SpawnInfo actor="GhostLamp" position="28.6,52.8,0"/>
      <SpawnInfo actor="Urn" position="16.6,59.3,0"/>
      <SpawnInfo actor="Urn" position="16.6,62.7,0"/>
      <SpawnInfo actor="Headstone" position="22,53,0"/>
      <SpawnInfo actor="Headstone" position="24,52.8,0"/>
      <SpawnInfo actor="Headstone" position="31.2,59,0"/>
      <SpawnInfo actor="Spider" position="28,62,0" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="20,54,0" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="30,57,0" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="25,63,0" orientation="180,0,0"/>
      <SpawnInfo actor="Wisp" position="27,54,0" orientation="180,0,0"/>
      <SpawnInfo actor="Wisp" position="29,59,0" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="22,54,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="29.5,55.5,0" orientation="160,0,0"/>
      <SpawnInfo actor="HealthFlask" position="17.5,57,0"/>
      <SpawnInfo actor="ShellBelt" position="23,64,0"/>
      <SpawnInfo actor="BulletBox" position="26,53,0"/>
      <SpawnInfo actor="FuryPickup" position="27,67,0"/>
      <SpawnInfo actor="ChargeJar" position="28.5,67,0"/>
      <SpawnInfo actor="Candles" position="25.3,67,0"/>
      <!-- The flooded scroll room, and the lever of the Index. Secret: shoot the seal over the shut niche -->
      <SpawnInfo actor="GhostLamp" position="66.25,28.75,1"/>
      <SpawnInfo actor="GhostLamp" position="62.25,33.75,1"/>
      <SpawnInfo actor="Candelabrum" position="56.5,28.6,0"/>
      <SpawnInfo actor="Candelabrum" position="74.3,32.3,2"/>
      <SpawnInfo actor="Candles" position="56.6,23.3,-0.25"/>
      <SpawnInfo actor="Candles" position="71.3,22.7,2"/>
      <SpawnInfo actor="Candelabrum" position="56.6,39.4,2"/>
      <SpawnInfo actor="BookPile" position="60,27,-0.25"/>
      <SpawnInfo actor="BookPile" position="68,35,-0.25"/>
      <SpawnInfo actor="BookPile" position="64,38.5,-0.25"/>
      <SpawnInfo actor="BookPile" position="71,27,-0.25"/>
      <SpawnInfo actor="Cinder" position="62.25,28.75,2" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Cinder" position="66.25,33.75,2" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="70.3,27,2" orientation="165,0,0"/>
      <SpawnInfo actor="Cultist" position="70.3,35.5,2" orientation="200,0,0"/>
      <SpawnInfo actor="Cultist" position="66,38,2" orientation="220,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="61,38,2" orientation="240,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="57.5,36,2" orientation="265,0,0" skills="4~5"/>
      <SpawnInfo actor="Spider" position="70.5,38,-0.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="70.5,27,-0.25" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="58,38.5,-0.25" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="64,38.8,-0.25" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="64,31,-0.25" orientation="180,0,0"/>
      <SpawnInfo actor="Wisp" position="67,26.5,-0.25" orientation="180,0,0"/>
      <SpawnInfo actor="Wisp" position="64,35.5,-0.25" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="68,31,-0.25" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Drips" position="64,31,-0.25"/>
      <SpawnInfo actor="Cultist" position="61.5,41,2" orientation="315,0,0"/>
      <SpawnInfo actor="Cultist" position="66.7,41.2,2" orientation="295,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="66.2,42.4,2" orientation="295,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="62.6,41,2" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="64,41,2" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="66,41,2" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="63,42.2,2" orientation="270,0,0"/>
      <SpawnInfo actor="Grimoire" position="65,42.2,2" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="61,42.2,2" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="ShellBelt" position="57,32.3,0"/>
      <SpawnInfo actor="ShellBelt" position="70.5,23.5,2"/>
      <SpawnInfo actor="ShellBelt" position="73,32,2"/>
      <SpawnInfo actor="ChargeJar" position="70.8,31,-0.25"/>
      <SpawnInfo actor="ChargeJar" position="73,29.7,2"/>
      <SpawnInfo actor="HealthFlask" position="57,36,-0.25"/>
      <SpawnInfo actor="HealthFlask" position="67,42.3,2"/>
      <SpawnInfo actor="BulletBox" position="64.3,26.5,-0.25"/>
      <SpawnInfo actor="HealthVial" position="71,39,2"/>
      <SpawnInfo actor="HealthVial" position="70.3,39,2"/>
      <SpawnInfo actor="WardPickup" position="58,20,0"/>
      <SpawnInfo actor="Helm" position="59.2,20,0"/>
      <SpawnInfo actor="Candles" position="56.6,19.6,0"/>
      <!-- The closed shelves. Breaking the seal sinks them, in three waves -->
      <SpawnInfo actor="Desk" position="40,50.7,2"/>
      <SpawnInfo actor="StacksIndexGlow" position="40,53.5,2"/>
      <SpawnInfo actor="SuitOfArmor" position="45.4,53.5,2"/>
      <SpawnInfo actor="SuitOfArmor" position="48.5,53.5,2"/>
      <SpawnInfo actor="BookPile" position="36.9,50.6,2"/>
      <SpawnInfo actor="BookPile" position="39.5,59,2"/>
      <SpawnInfo actor="BookPile" position="55,75,2"/>
      <SpawnInfo actor="BookPile" position="43,77,2"/>
      <SpawnInfo actor="BookPile" position="54.5,58.8,2"/>
      <SpawnInfo actor="CrystalBall" position="35,53.3,2"/>
      <SpawnInfo actor="Orrery" position="48.2,50.8,2"/>
      <SpawnInfo actor="Statue" position="45.2,77.3,2"/>
      <SpawnInfo actor="Statue" position="48.8,77.3,2"/>
      <SpawnInfo actor="Gargoyle" position="41.5,62.5,4"/>
      <SpawnInfo actor="Gargoyle" position="52.5,62.5,4"/>
      <SpawnInfo actor="Gargoyle" position="41.5,71.5,4"/>
      <SpawnInfo actor="Gargoyle" position="52.5,71.5,4"/>
      <SpawnInfo actor="Brazier" position="40,67,2"/>
      <SpawnInfo actor="Brazier" position="54,67,2"/>
      <SpawnInfo actor="Brazier" position="44,75.5,2"/>
      <SpawnInfo actor="Brazier" position="50,58.5,2"/>
      <SpawnInfo actor="PortalGlow" position="47,84,0"/>
      <SpawnInfo actor="Candles" position="47,68.5,2.75"/>
      <SpawnInfo actor="Cultist" position="47,52,2" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="44,51,2" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Helm" position="37,53,2"/>
      <SpawnInfo actor="HealthFlask" position="39,53,2"/>
      <SpawnInfo actor="HealthFlask" position="38,67,2"/>
      <SpawnInfo actor="HealthFlask" position="56,67,2"/>
      <SpawnInfo actor="HealthFlask" position="47,75,2" skills="1~2"/>
      <SpawnInfo actor="ChargeJar" position="43,53,2"/>
      <SpawnInfo actor="ChargeJar" position="44,67,1.75"/>
      <SpawnInfo actor="ChargeJar" position="50,67,1.75"/>
      <SpawnInfo actor="ChargeJar" position="59.7,61,2"/>
      <SpawnInfo actor="ShellBelt" position="44,53,2"/>
      <SpawnInfo actor="ShellBelt" position="42,57,2"/>
      <SpawnInfo actor="ShellBelt" position="52,57,2"/>
      <SpawnInfo actor="ShellBelt" position="34.3,73,2"/>
      <SpawnInfo actor="ShellBelt" position="42,77,2"/>
      <SpawnInfo actor="BulletBox" position="52,77,2"/>
      <SpawnInfo actor="BulletBox" position="47,60,2"/>
      <SpawnInfo actor="Demon" position="36,69.5,2" orientation="345,0,0"/>
      <SpawnInfo actor="Demon" position="36,71,2" orientation="340,0,0"/>
      <SpawnInfo actor="Demon" position="36,72.5,2" orientation="335,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="58,61,2" orientation="150,0,0"/>
      <SpawnInfo actor="Demon" position="58,62.5,2" orientation="160,0,0"/>
      <SpawnInfo actor="Demon" position="58,64,2" orientation="165,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="34.5,70,2" orientation="345,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="59.5,64,2" orientation="165,0,0" skills="4~5"/>
      <SpawnInfo actor="Grimoire" position="34.5,71.5,2" orientation="340,0,0"/>
      <SpawnInfo actor="Grimoire" position="59.5,62.7,2" orientation="160,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="36,73.5,2" orientation="330,0,0"/>
      <SpawnInfo actor="Cultist" position="58,60.5,2" orientation="150,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="35.2,69,2" orientation="350,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="58.2,65,2" orientation="170,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="42.5,79.8,2" orientation="290,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="51.5,79.8,2" orientation="250,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="36,61,2" orientation="30,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="58,73,2" orientation="210,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="36,64,2" orientation="15,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="58,70,2" orientation="195,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="34.5,62.5,2" orientation="20,0,0"/>
      <SpawnInfo actor="Cinder" position="59.5,71,2" orientation="200,0,0"/>
      <SpawnInfo actor="Cinder" position="34.5,64.5,2" orientation="10,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="34.5,61,2" orientation="25,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="59.5,73,2" orientation="205,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="59.5,69.3,2" orientation="190,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="41.7,79,2" orientation="295,0,0"/>
      <SpawnInfo actor="Grimoire" position="43.2,79,2" orientation="290,0,0"/>
      <SpawnInfo actor="Grimoire" position="50.8,79,2" orientation="250,0,0"/>
      <SpawnInfo actor="Grimoire" position="52.3,79,2" orientation="245,0,0" skills="2~5"/>
      <SpawnInfo actor="Grimoire" position="40,79,2" orientation="300,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="54,79,2" orientation="240,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="39,79,2" orientation="305,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="42,80.7,2" orientation="290,0,0" group="Last"/>
      <SpawnInfo actor="Cinder" position="52,80.7,2" orientation="250,0,0" group="Last"/>
      <SpawnInfo actor="Cinder" position="40.5,80.7,2" orientation="295,0,0" skills="3~5" group="Last"/>
      <SpawnInfo actor="Cinder" position="53.5,80.7,2" orientation="245,0,0" skills="4~5" group="Last"/>
      <SpawnInfo actor="Wisp" position="43.3,80.3,2" orientation="285,0,0"/>
      <SpawnInfo actor="Wisp" position="50.7,80.3,2" orientation="255,0,0"/>
      <SpawnInfo actor="Wisp" position="39,80.5,2" orientation="300,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="55,80.5,2" orientation="240,0,0" skills="3~5"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
