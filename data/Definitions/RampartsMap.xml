<!-- The campaign's fifth map, in sectors. The way: chimneys, lower ward, barracks, west wall (sun key), north wall, the
     keep's hall, graveyard (moon key), the keep's roof (skull key), and the bailey, where five hundred wait. -->
<Definitions>
  <!-- All is under one high sky, so that the keep shows from everywhere. A roof or an upper floor is a slab. -->
  <TileDefinition name="RampartsTurf" extends="Grass" ceilingHeight="24" ceilingTexture="textures/vault.png"
                  wallTexture="textures/curtain_wall.png"/>
  <TileDefinition name="RampartsRoad" extends="RampartsTurf" floorTexture="textures/cobbles.png"/>
  <TileDefinition name="RampartsRoom" extends="RampartsTurf" floorTexture="textures/flagstones.png" light="1.4"/>
  <TileDefinition name="RampartsStep" extends="RampartsTurf" floorTexture="textures/slab.png"/>
  <TileDefinition name="RampartsWalk" extends="RampartsTurf" floorHeight="4" floorTexture="textures/herringbone.png"/>
  <TileDefinition name="RampartsMasonry" extends="RampartsStep" floorHeight="4.25" isWalkable="false"/>
  <TileDefinition name="RampartsKeep" extends="RampartsMasonry" floorHeight="16.25"/>
  <TileDefinition name="RampartsWater" extends="RampartsTurf" floorHeight="-0.25"
                  floorTexture="textures/water_0.png"/>
  <TileDefinition name="RampartsGate" extends="RampartsStep" floorHeight="2" wallTexture="textures/hoarding.png"/>

  <!-- A gate is a block two tiles high, which sinks. -->
  <ActionDefinition name="RampartsOpen" extends="OpenDoor">
    <Move plane="floor" to="start" offset="-2" speed="2"/>
  </ActionDefinition>
  <ActionDefinition name="RampartsOpenSecret" extends="RampartsOpen" isHidden="true"/>
  <ActionDefinition name="RampartsOpenLast" extends="RampartsOpen"
                    message="The last captain is down. The north gate opens"/>
  <ActionDefinition name="RampartsCount" message="Five hundred, or near it. The skull gate is the only way in"/>
  <ActionDefinition name="RampartsLeap" message="The pool is the quick way down"/>
  <ActionDefinition name="RampartsCharge" music="music/archivist.ogg"
                    message="Four captains hold the north gate. There is powder under the arches"/>

  <!-- The host's rank and file: a half-grown Demon. Its corpse goes, since five hundred would be slow to draw. -->
  <ActorDefinition name="Whelp" extends="Demon" health="36" mass="60" overkill="20" corpseLifetime="1.5"
                   canBePossessed="false">
    <Collision radius="0.22" height="0.7"/>
    <Physics runSpeed="5"/>
    <Camera eyeHeight="0.55"/>
    <AI behavior="hunt" sightRadius="12" hearingRadius="70"/>
    <Visuals size="1.8,1.5"/>
    <Inventory>
      <Weapon name="WhelpClaws"/>
    </Inventory>
  </ActorDefinition>
  <WeaponDefinition name="WhelpClaws" extends="DemonClaws" refireTime="1.4" meleeRange="0.9" meleeDamage="5~7"
                    meleeImpulse="1"/>

  <MapDefinition name="Ramparts" extends="UnderTheMoon" title="The Ramparts" music="music/ramparts.ogg"
                 next="Sanctum" ambientIntensity="0.24" fogColor="14,20,40" fogDensity="0.012">
    <Prologue>
      The walls were built to keep an army out. Nobody asked what they would do about one that was already in.

      The Archivist's door is on the far side of the bailey. The key to the bailey is at the top of the keep.
    </Prologue>
    <Epilogue>
      It is very quiet in the bailey. Somebody will have to sweep.

      Past the gate the wind is blowing inwards, and it is full of pages.
    </Epilogue>
    <Sectors>
      <!-- The outline of the walls -->
      <Sector tile="Skyline" points="-10,-14 66,-14 78,-2 78,40 60,46 60,98 4,98 4,46 -10,46" floorHeight="3"
              ceilingHeight="3" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry" points="7,-3 13,-3 13,4 59,4 59,43 7,43"/>
      <!-- The chimneys of the Foundry. Secret: shoot the seal on the coal store -->
      <Sector tile="RampartsRoad" points="16,-12 30,-12 32,-10 32,2 30,4 16,4 14,2 14,-10" floorHeight="2"
              floorTexture="textures/herringbone.png"/>
      <Sector tile="RampartsRoad"
              points="16.75,-10.5 18.25,-10.5 19.5,-9.25 19.5,-7.75 18.25,-6.5 16.75,-6.5 15.5,-7.75 15.5,-9.25"
              floorHeight="2.25" floorTexture="textures/tread_plate.png" wallTexture="textures/iron_plates.png"/>
      <Sector tile="RampartsMasonry" points="14,-3.5 16,-3.5 16.5,-3 16.5,-1 16,-0.5 14,-0.5 13.5,-1 13.5,-3"
              floorHeight="4" wallTexture="textures/furnace.png" floorTexture="textures/slag.png"/>
      <Sector tile="RampartsMasonry" points="14.5,-3 15.5,-3 16,-2.5 16,-1.5 15.5,-1 14.5,-1 14,-1.5 14,-2.5"
              floorHeight="9" wallTexture="textures/firebrick.png" floorTexture="textures/lava_0.png"/>
      <Sector tile="RampartsMasonry" points="24,-12.5 26,-12.5 26.5,-12 26.5,-10 26,-9.5 24,-9.5 23.5,-10 23.5,-12"
              floorHeight="4" wallTexture="textures/furnace.png" floorTexture="textures/slag.png"/>
      <Sector tile="RampartsMasonry"
              points="24.5,-12 25.5,-12 26,-11.5 26,-10.5 25.5,-10 24.5,-10 24,-10.5 24,-11.5" floorHeight="9"
              wallTexture="textures/firebrick.png" floorTexture="textures/lava_0.png"/>
      <Sector tile="RampartsMasonry" points="30,-8.5 32,-8.5 32.5,-8 32.5,-6 32,-5.5 30,-5.5 29.5,-6 29.5,-8"
              floorHeight="4" wallTexture="textures/furnace.png" floorTexture="textures/slag.png"/>
      <Sector tile="RampartsMasonry" points="30.5,-8 31.5,-8 32,-7.5 32,-6.5 31.5,-6 30.5,-6 30,-6.5 30,-7.5"
              floorHeight="9" wallTexture="textures/firebrick.png" floorTexture="textures/lava_0.png"/>
      <Sector tile="RampartsMasonry" points="27,-1 31,-1 31,3 27,3" floorHeight="4.5"
              wallTexture="textures/firebrick.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="27.5,-0.5 30.5,-0.5 30.5,2.5 27.5,2.5" floorHeight="2" isSecret="true"
              floorTexture="textures/slag.png">
        <Slab bottom="4" top="4.5" topTexture="textures/slates.png" sideTexture="textures/firebrick.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="27,0 27.5,0 27.5,2 27,2" floorHeight="4"
              wallTexture="textures/iron_plates.png" tag="Flue">
        <Slab bottom="4" top="4.5" topTexture="textures/slates.png" sideTexture="textures/firebrick.png"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="28,-1.25 29,-1.25 29,-1 28,-1" floorHeight="3"
              wallTexture="textures/seal_off.png">
        <Trigger on="shoot" action="RampartsOpenSecret" target="Flue"/>
      </Sector>
      <!-- The lower ward. The archers stand on a rotten scaffold, with powder at its post -->
      <Sector tile="RampartsTurf" points="13,6 57,6 58,7 58,37 57,38 13,38 12,37 12,7"/>
      <Sector tile="RampartsRoad"
              points="20,6 24,6 25,14 29,18 37,18 37,22 33,22 34,27 34,38 30,38 30,28 26,22 20,17 12,16 12,14 20,13"/>
      <Sector tile="RampartsStep" points="20,7.25 24,7.25 24,8 20,8" floorHeight="0.25"/>
      <Sector tile="RampartsStep" points="20,6.5 24,6.5 24,7.25 20,7.25" floorHeight="0.5"/>
      <Sector tile="RampartsStep" points="20,5.75 24,5.75 24,6.5 20,6.5" floorHeight="0.75"/>
      <Sector tile="RampartsStep" points="20,5 24,5 24,5.75 20,5.75" floorHeight="1"/>
      <Sector tile="RampartsStep" points="20,4.25 24,4.25 24,5 20,5" floorHeight="1.25"/>
      <Sector tile="RampartsStep" points="20,3.5 24,3.5 24,4.25 20,4.25" floorHeight="1.5"/>
      <Sector tile="RampartsStep" points="20,2.75 24,2.75 24,3.5 20,3.5" floorHeight="1.75"/>
      <Sector tile="RampartsStep" points="20,2 24,2 24,2.75 20,2.75" floorHeight="2"/>
      <Sector tile="RampartsMasonry" points="18.5,5 19.5,5 20,5.5 20,6.5 19.5,7 18.5,7 18,6.5 18,5.5"
              floorHeight="6" wallTexture="textures/arrow_slits.png"/>
      <Sector tile="RampartsMasonry" points="24.5,5 25.5,5 26,5.5 26,6.5 25.5,7 24.5,7 24,6.5 24,5.5"
              floorHeight="6" wallTexture="textures/arrow_slits.png"/>
      <Sector tile="RampartsStep" points="26.25,17 27.75,17 29,18.25 29,19.75 27.75,21 26.25,21 25,19.75 25,18.25"
              floorHeight="0.25" wallTexture="textures/trim.png"/>
      <Sector tile="RampartsStep"
              points="26.62,18.25 27.38,18.25 27.75,18.62 27.75,19.38 27.38,19.75 26.62,19.75 26.25,19.38 26.25,18.62"
              floorHeight="1" wallTexture="textures/tomb.png"/>
      <Sector tile="RampartsWater" points="47,31 49,30 54,30 56,32 56,35 54,37 49,37 47,35"/>
      <Sector tile="RampartsMasonry" points="12,10 13,10 13,11 12,11" floorHeight="3" wallTexture="textures/ivy.png">
        <Part points="12,19 13,19 13,20 12,20"/>
        <Part points="12,26 13,26 13,27 12,27"/>
        <Part points="12,33 13,33 13,34 12,34"/>
        <Part points="16,37 17,37 17,38 16,38"/>
        <Part points="22,37 23,37 23,38 22,38"/>
        <Part points="31,6 32,6 32,7 31,7"/>
        <Part points="38,6 39,6 39,7 38,7"/>
        <Part points="45,6 46,6 46,7 45,7"/>
      </Sector>
      <!-- The barracks. Secret: the cracked stone at the end of the bunks -->
      <Sector tile="RampartsMasonry" points="-9,7 8,7 8,29 -9,29" floorHeight="4.5"
              wallTexture="textures/ashlar.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="-6,9 6,9 7,10 7,24 6,25 -6,25 -7,24 -7,10">
        <Slab bottom="3.5" top="4.5" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="-1,9 1,9 1,25 -1,25" floorTexture="textures/carpet.png">
        <Slab bottom="3.5" top="4.5" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="-7,11 -4.5,11 -4.5,12 -7,12" floorHeight="0.5"
              floorTexture="textures/planks.png" wallTexture="textures/panelling.png">
        <Part points="-7,14 -4.5,14 -4.5,15 -7,15"/>
        <Part points="-7,17 -4.5,17 -4.5,18 -7,18"/>
        <Part points="-7,20 -4.5,20 -4.5,21 -7,21"/>
        <Part points="4.5,11 7,11 7,12 4.5,12"/>
        <Part points="4.5,18 7,18 7,19 4.5,19"/>
        <Part points="4.5,21 7,21 7,22 4.5,22"/>
        <Slab bottom="3.5" top="4.5" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="RampartsMasonry"
              points="-2.75,12 -2.25,12 -2,12.25 -2,12.75 -2.25,13 -2.75,13 -3,12.75 -3,12.25" floorHeight="4.5"
              wallTexture="textures/pillar.png">
        <Part points="-2.75,16.5 -2.25,16.5 -2,16.75 -2,17.25 -2.25,17.5 -2.75,17.5 -3,17.25 -3,16.75"/>
        <Part points="-2.75,21 -2.25,21 -2,21.25 -2,21.75 -2.25,22 -2.75,22 -3,21.75 -3,21.25"/>
        <Part points="2.25,12 2.75,12 3,12.25 3,12.75 2.75,13 2.25,13 2,12.75 2,12.25"/>
        <Part points="2.25,16.5 2.75,16.5 3,16.75 3,17.25 2.75,17.5 2.25,17.5 2,17.25 2,16.75"/>
        <Part points="2.25,21 2.75,21 3,21.25 3,21.75 2.75,22 2.25,22 2,21.75 2,21.25"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="-1,25 1,25 1,26 -1,26" floorHeight="4.5"
              wallTexture="textures/furnace.png"/>
      <Sector tile="RampartsRoom" points="-6,25.5 -2,25.5 -2,28 -6,28" isSecret="true">
        <Slab bottom="2" top="4.5" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="-6,25 -4,25 -4,25.5 -6,25.5" wallTexture="textures/cracked_ashlar.png">
        <Slab bottom="2" top="4.5" topTexture="textures/slates.png" sideTexture="textures/ashlar.png"/>
        <Trigger on="use" action="RampartsOpenSecret"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="-7,-1 4,-1 4,7 -7,7" floorHeight="4.5"/>
      <Sector tile="RampartsRoom" points="-6,2 -4,2 -4,9 -6,9">
        <Slab bottom="3.5" top="4.5" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="-6,0 -4,0 -4,2 -6,2"/>
      <Sector tile="RampartsRoom" points="-7,12 -6.75,12 -6.75,14 -7,14" floorHeight="2"
              wallTexture="textures/tapestry.png">
        <Part points="-7,18 -6.75,18 -6.75,20 -7,20"/>
        <Slab bottom="2" top="4.5" topTexture="textures/slates.png" sideTexture="textures/tapestry.png"/>
      </Sector>
      <Sector tile="RampartsRoom"
              points="-0.75,15 0.75,15 1.25,15.5 1.25,18.5 0.75,19 -0.75,19 -1.25,18.5 -1.25,15.5"
              floorHeight="0.38" floorTexture="textures/planks.png" wallTexture="textures/panelling.png">
        <Slab bottom="3.5" top="4.5" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <!-- The west wall: the Lance, and a file to try it on -->
      <Sector tile="RampartsMasonry"
              points="6.25,-3.5 9.75,-3.5 12.5,-0.75 12.5,2.75 9.75,5.5 6.25,5.5 3.5,2.75 3.5,-0.75"/>
      <Sector tile="RampartsWalk" points="6.25,-3 9.75,-3 12,-0.75 12,2.75 9.75,5 6.25,5 4,2.75 4,-0.75"/>
      <Sector tile="RampartsWalk" points="8,4 11.5,4 11.5,38.5 8,38.5"/>
      <Sector tile="RampartsRoad" points="7,14 12,14 12,16 7,16">
        <Slab bottom="2" top="4" topTexture="textures/herringbone.png" sideTexture="textures/curtain_wall.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="-4,0 -3.33,0 -3.33,2 -4,2" floorHeight="0.33"/>
      <Sector tile="RampartsStep" points="-3.33,0 -2.67,0 -2.67,2 -3.33,2" floorHeight="0.67"/>
      <Sector tile="RampartsStep" points="-2.67,0 -2,0 -2,2 -2.67,2" floorHeight="1"/>
      <Sector tile="RampartsStep" points="-2,0 -1.33,0 -1.33,2 -2,2" floorHeight="1.33"/>
      <Sector tile="RampartsStep" points="-1.33,0 -0.67,0 -0.67,2 -1.33,2" floorHeight="1.67"/>
      <Sector tile="RampartsStep" points="-0.67,0 0,0 0,2 -0.67,2" floorHeight="2"/>
      <Sector tile="RampartsStep" points="0,0 0.67,0 0.67,2 0,2" floorHeight="2.33"/>
      <Sector tile="RampartsStep" points="0.67,0 1.33,0 1.33,2 0.67,2" floorHeight="2.67"/>
      <Sector tile="RampartsStep" points="1.33,0 2,0 2,2 1.33,2" floorHeight="3"/>
      <Sector tile="RampartsStep" points="2,0 2.67,0 2.67,2 2,2" floorHeight="3.33"/>
      <Sector tile="RampartsStep" points="2.67,0 3.33,0 3.33,2 2.67,2" floorHeight="3.67"/>
      <Sector tile="RampartsStep" points="3.33,0 4,0 4,2 3.33,2" floorHeight="4"/>
      <!-- The sun bastion. Taking the key opens the turret, the stair, and the stalls in the ward -->
      <Sector tile="RampartsMasonry"
              points="0.25,31.5 5.75,31.5 9.5,35.25 9.5,40.75 5.75,44.5 0.25,44.5 -3.5,40.75 -3.5,35.25"/>
      <Sector tile="RampartsWalk" points="0.5,32 5.5,32 9,35.5 9,40.5 5.5,44 0.5,44 -3,40.5 -3,35.5"/>
      <Sector tile="RampartsWalk" points="8,38.5 58,38.5 58,42.5 8,42.5"/>
      <Sector tile="RampartsWalk" points="8,35 11.5,35 11.5,40 8,40"/>
      <Sector tile="RampartsStep" points="1.5,36.5 2.5,36.5 3.5,37.5 3.5,38.5 2.5,39.5 1.5,39.5 0.5,38.5 0.5,37.5"
              floorHeight="4.25" wallTexture="textures/trim.png">
        <Trigger on="cross" action="RampartsOpen" target="Sally"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="-8,34 -3,34 -2,35 -2,41 -3,42 -8,42 -9,41 -9,35" floorHeight="10"
              wallTexture="textures/arrow_slits.png"/>
      <Sector tile="RampartsMasonry"
              points="-6.75,41 -5.25,41 -4,42.25 -4,43.75 -5.25,45 -6.75,45 -8,43.75 -8,42.25" floorHeight="11"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="-6.5,41.5 -5.5,41.5 -4.5,42.5 -4.5,43.5 -5.5,44.5 -6.5,44.5 -7.5,43.5 -7.5,42.5"
              floorHeight="12" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="-6.45,42.1 -5.55,42.1 -5.1,42.55 -5.1,43.45 -5.55,43.9 -6.45,43.9 -6.9,43.45 -6.9,42.55"
              floorHeight="13.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="-6.2,42.6 -5.8,42.6 -5.6,42.8 -5.6,43.2 -5.8,43.4 -6.2,43.4 -6.4,43.2 -6.4,42.8"
              floorHeight="14.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="-8,35.5 -2.5,35.5 -2.5,40.5 -8,40.5" floorHeight="4">
        <Slab bottom="6.5" top="10" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="-2.5,36 -2,36 -2,40 -2.5,40" floorHeight="6" tag="Sally">
        <Slab bottom="6" top="10" sideTexture="textures/arrow_slits.png"/>
      </Sector>
      <!-- The north wall looks down on the host. Two lines that muffle keep it from hearing you yet -->
      <Sector tile="RampartsStep" points="36,36 36.67,36 36.67,38 36,38" floorHeight="0.33"/>
      <Sector tile="RampartsStep" points="36.67,36 37.33,36 37.33,38 36.67,38" floorHeight="0.67"/>
      <Sector tile="RampartsStep" points="37.33,36 38,36 38,38 37.33,38" floorHeight="1"/>
      <Sector tile="RampartsStep" points="38,36 38.67,36 38.67,38 38,38" floorHeight="1.33"/>
      <Sector tile="RampartsStep" points="38.67,36 39.33,36 39.33,38 38.67,38" floorHeight="1.67"/>
      <Sector tile="RampartsStep" points="39.33,36 40,36 40,38 39.33,38" floorHeight="2"/>
      <Sector tile="RampartsStep" points="40,36 40.67,36 40.67,38 40,38" floorHeight="2.33"/>
      <Sector tile="RampartsStep" points="40.67,36 41.33,36 41.33,38 40.67,38" floorHeight="2.67"/>
      <Sector tile="RampartsStep" points="41.33,36 42,36 42,38 41.33,38" floorHeight="3"/>
      <Sector tile="RampartsStep" points="42,36 42.67,36 42.67,38 42,38" floorHeight="3.33"/>
      <Sector tile="RampartsStep" points="42.67,36 43.33,36 43.33,38 42.67,38" floorHeight="3.67"/>
      <Sector tile="RampartsStep" points="43.33,36 44,36 44,38 43.33,38" floorHeight="4"/>
      <Sector tile="RampartsWalk" points="44,36 46,36 46,38 44,38"/>
      <Sector tile="RampartsStep" points="44,38 46,38 46,38.5 44,38.5" floorHeight="6"
              wallTexture="textures/hoarding.png" tag="Sally"/>
      <Sector tile="RampartsMasonry" points="28,37.5 30,37.5 30,38.5 28,38.5" floorHeight="8"
              wallTexture="textures/tapestry.png">
        <Part points="34,37.5 36,37.5 36,38.5 34,38.5"/>
      </Sector>
      <Sector tile="RampartsRoad" points="30,38 34,38 34,42.5 30,42.5">
        <Slab bottom="2" top="4" topTexture="textures/herringbone.png" sideTexture="textures/curtain_wall.png"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="8,43 56,43 56,43.5 8,43.5" floorTexture="textures/herringbone.png"/>
      <Sector tile="RampartsMasonry" points="8,43.5 56,43.5 56,44 8,44"/>
      <Sector tile="RampartsRoad" points="30,42.5 34,42.5 34,43 30,43">
        <Slab bottom="2" top="8" sideTexture="textures/arrow_slits.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="30,43 34,43 34,43.5 30,43.5">
        <Slab bottom="2" top="8" sideTexture="textures/arrow_slits.png"/>
      </Sector>
      <Sector tile="RampartsRoad" points="30,43.5 34,43.5 34,44 30,44">
        <Slab bottom="2" top="8" sideTexture="textures/arrow_slits.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="30,38 34,38 34,38.5 30,38.5" wallTexture="textures/skull_door.png">
        <Slab bottom="2" top="7" sideTexture="textures/arrow_slits.png"/>
        <Trigger on="use" action="RampartsOpen" key="SkullKey"/>
      </Sector>
      <Sector tile="RampartsWalk" points="54,38 57,38 57,38.5 54,38.5"/>
      <!-- The stalls, in the south wall -->
      <Sector tile="RampartsMasonry" points="33,-1 53,-1 53,6 33,6" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="34,1 44,1 44,5.5 34,5.5">
        <Slab bottom="2.5" top="4.25" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="34,5.5 38,5.5 38,6 34,6" tag="Sally">
        <Part points="40,5.5 44,5.5 44,6 40,6"/>
        <Slab bottom="2" top="4.25" sideTexture="textures/curtain_wall.png"/>
      </Sector>
      <!-- The keep: four rooms, one above another, round a well. Each flight climbs inside a different wall -->
      <Sector tile="RampartsKeep" points="37,11 55,11 55,29 37,29" wallTexture="textures/arrow_slits.png"/>
      <Sector tile="RampartsMasonry" points="39.5,13.5 52.5,13.5 52.5,26.5 39.5,26.5" floorHeight="4"
              wallTexture="textures/ashlar.png" isWalkable="true">
        <Slab bottom="4" top="8" sideTexture="textures/tapestry.png"/>
        <Slab bottom="8" top="12" sideTexture="textures/hoarding.png"/>
        <Slab bottom="12" top="16" sideTexture="textures/arcade.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="40,14 52,14 52,26 40,26">
        <Slab bottom="3.5" top="4" topTexture="textures/parquet.png" bottomTexture="textures/vault.png"
              sideTexture="textures/trim.png"/>
        <Slab bottom="7.5" top="8" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/trim.png"/>
        <Slab bottom="11.5" top="12" topTexture="textures/chequer.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/trim.png"/>
        <Slab bottom="15.5" top="16" topTexture="textures/herringbone.png" bottomTexture="textures/vault.png"
              sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="RampartsWater"
              points="45.5,18.5 46.5,18.5 47.5,19.5 47.5,20.5 46.5,21.5 45.5,21.5 44.5,20.5 44.5,19.5"
              isWalkable="false" wallTexture="textures/trim.png"/>
      <Sector tile="RampartsKeep"
              points="42.75,16.5 43.25,16.5 43.5,16.75 43.5,17.25 43.25,17.5 42.75,17.5 42.5,17.25 42.5,16.75"
              floorHeight="17" wallTexture="textures/pillar.png">
        <Part points="42.75,22.5 43.25,22.5 43.5,22.75 43.5,23.25 43.25,23.5 42.75,23.5 42.5,23.25 42.5,22.75"/>
        <Part points="48.75,16.5 49.25,16.5 49.5,16.75 49.5,17.25 49.25,17.5 48.75,17.5 48.5,17.25 48.5,16.75"/>
        <Part points="48.75,22.5 49.25,22.5 49.5,22.75 49.5,23.25 49.25,23.5 48.75,23.5 48.5,23.25 48.5,22.75"/>
      </Sector>
      <!-- From the guardroom to the hall -->
      <Sector tile="RampartsRoom" points="40,11.5 42,11.5 42,13.5 40,13.5">
        <Slab bottom="3" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="42,11.5 42.67,11.5 42.67,13.5 42,13.5" floorHeight="0.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="4" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="42.67,11.5 43.33,11.5 43.33,13.5 42.67,13.5" floorHeight="0.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="4" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="43.33,11.5 44,11.5 44,13.5 43.33,13.5" floorHeight="1"
              wallTexture="textures/ashlar.png">
        <Slab bottom="4" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="44,11.5 44.67,11.5 44.67,13.5 44,13.5" floorHeight="1.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="44.67,11.5 45.33,11.5 45.33,13.5 44.67,13.5" floorHeight="1.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="45.33,11.5 46,11.5 46,13.5 45.33,13.5" floorHeight="2"
              wallTexture="textures/ashlar.png">
        <Slab bottom="5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="46,11.5 46.67,11.5 46.67,13.5 46,13.5" floorHeight="2.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="46.67,11.5 47.33,11.5 47.33,13.5 46.67,13.5" floorHeight="2.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="47.33,11.5 48,11.5 48,13.5 47.33,13.5" floorHeight="3"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="48,11.5 48.67,11.5 48.67,13.5 48,13.5" floorHeight="3.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="7" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="48.67,11.5 49.33,11.5 49.33,13.5 48.67,13.5" floorHeight="3.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="7" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="49.33,11.5 50,11.5 50,13.5 49.33,13.5" floorHeight="4"
              wallTexture="textures/ashlar.png">
        <Slab bottom="7" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="50,11.5 52,11.5 52,13.5 50,13.5" floorHeight="4">
        <Slab bottom="7" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="40,13.5 42,13.5 42,14 40,14" wallTexture="textures/ashlar.png">
        <Slab bottom="2" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="50,13.5 52,13.5 52,14 50,14" floorHeight="4"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <!-- From the hall to the powder loft, behind the moon door -->
      <Sector tile="RampartsRoom" points="40,26.5 42,26.5 42,28.5 40,28.5" floorHeight="4">
        <Slab bottom="7" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="42,26.5 42.67,26.5 42.67,28.5 42,28.5" floorHeight="4.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="8" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="42.67,26.5 43.33,26.5 43.33,28.5 42.67,28.5" floorHeight="4.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="8" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="43.33,26.5 44,26.5 44,28.5 43.33,28.5" floorHeight="5"
              wallTexture="textures/ashlar.png">
        <Slab bottom="8" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="44,26.5 44.67,26.5 44.67,28.5 44,28.5" floorHeight="5.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="9" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="44.67,26.5 45.33,26.5 45.33,28.5 44.67,28.5" floorHeight="5.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="9" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="45.33,26.5 46,26.5 46,28.5 45.33,28.5" floorHeight="6"
              wallTexture="textures/ashlar.png">
        <Slab bottom="9" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="46,26.5 46.67,26.5 46.67,28.5 46,28.5" floorHeight="6.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="10" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="46.67,26.5 47.33,26.5 47.33,28.5 46.67,28.5" floorHeight="6.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="10" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="47.33,26.5 48,26.5 48,28.5 47.33,28.5" floorHeight="7"
              wallTexture="textures/ashlar.png">
        <Slab bottom="10" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="48,26.5 48.67,26.5 48.67,28.5 48,28.5" floorHeight="7.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="11" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="48.67,26.5 49.33,26.5 49.33,28.5 48.67,28.5" floorHeight="7.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="11" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="49.33,26.5 50,26.5 50,28.5 49.33,28.5" floorHeight="8"
              wallTexture="textures/ashlar.png">
        <Slab bottom="11" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="50,26.5 52,26.5 52,28.5 50,28.5" floorHeight="8">
        <Slab bottom="11" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="40,26 42,26 42,26.5 40,26.5" floorHeight="4"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="50,26 52,26 52,26.5 50,26.5" floorHeight="8"
              wallTexture="textures/ashlar.png">
        <Slab bottom="10" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="40,26.25 42,26.25 42,26.5 40,26.5" floorHeight="6"
              wallTexture="textures/moon_door.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
        <Trigger on="use" action="RampartsOpen" key="MoonKey"/>
      </Sector>
      <!-- From the loft to the chapel, over the sun door -->
      <Sector tile="RampartsRoom" points="37.5,14 39.5,14 39.5,16 37.5,16" floorHeight="8">
        <Slab bottom="11" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,16 39.5,16 39.5,16.67 37.5,16.67" floorHeight="8.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="12" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,16.67 39.5,16.67 39.5,17.33 37.5,17.33" floorHeight="8.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="12" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,17.33 39.5,17.33 39.5,18 37.5,18" floorHeight="9"
              wallTexture="textures/ashlar.png">
        <Slab bottom="12" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,18 39.5,18 39.5,18.67 37.5,18.67">
        <Slab bottom="2" top="9.33" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="13" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,18.67 39.5,18.67 39.5,19.33 37.5,19.33">
        <Slab bottom="2" top="9.67" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="13" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,19.33 39.5,19.33 39.5,20 37.5,20">
        <Slab bottom="2" top="10" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="13" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,20 39.5,20 39.5,20.67 37.5,20.67">
        <Slab bottom="2" top="10.33" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="14" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,20.67 39.5,20.67 39.5,21.33 37.5,21.33">
        <Slab bottom="2" top="10.67" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="14" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,21.33 39.5,21.33 39.5,22 37.5,22">
        <Slab bottom="2" top="11" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
        <Slab bottom="14" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,22 39.5,22 39.5,22.67 37.5,22.67" floorHeight="11.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,22.67 39.5,22.67 39.5,23.33 37.5,23.33" floorHeight="11.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="37.5,23.33 39.5,23.33 39.5,24 37.5,24" floorHeight="12"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="37.5,24 39.5,24 39.5,26 37.5,26" floorHeight="12">
        <Slab bottom="15" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="39.5,14 40,14 40,16 39.5,16" floorHeight="8"
              wallTexture="textures/ashlar.png">
        <Slab bottom="10" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="39.5,24 40,24 40,26 39.5,26" floorHeight="12"
              wallTexture="textures/ashlar.png">
        <Slab bottom="14" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="39.5,18 40,18 40,22 39.5,22">
        <Slab bottom="2" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="37,18 37.5,18 37.5,22 37,22" wallTexture="textures/sun_door.png">
        <Slab bottom="2" top="16.25" sideTexture="textures/tower_windows.png"/>
        <Trigger on="use" action="RampartsOpen" key="SunKey"/>
      </Sector>
      <!-- From the chapel to the roof, over the way to the bridge -->
      <Sector tile="RampartsRoom" points="52.5,14 54.5,14 54.5,16 52.5,16" floorHeight="12">
        <Slab bottom="15" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="52.5,16 54.5,16 54.5,16.67 52.5,16.67" floorHeight="12.33"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15.5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="52.5,16.67 54.5,16.67 54.5,17.33 52.5,17.33" floorHeight="12.67"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15.5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="52.5,17.33 54.5,17.33 54.5,18 52.5,18" floorHeight="13"
              wallTexture="textures/ashlar.png">
        <Slab bottom="15.5" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,18 54.5,18 54.5,18.67 52.5,18.67" floorHeight="4">
        <Slab bottom="6" top="13.33" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,18.67 54.5,18.67 54.5,19.33 52.5,19.33" floorHeight="4">
        <Slab bottom="6" top="13.67" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,19.33 54.5,19.33 54.5,20 52.5,20" floorHeight="4">
        <Slab bottom="6" top="14" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,20 54.5,20 54.5,20.67 52.5,20.67" floorHeight="4">
        <Slab bottom="6" top="14.33" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,20.67 54.5,20.67 54.5,21.33 52.5,21.33" floorHeight="4">
        <Slab bottom="6" top="14.67" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52.5,21.33 54.5,21.33 54.5,22 52.5,22" floorHeight="4">
        <Slab bottom="6" top="15" topTexture="textures/slab.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="52.5,22 54.5,22 54.5,22.67 52.5,22.67" floorHeight="15.33"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="RampartsStep" points="52.5,22.67 54.5,22.67 54.5,23.33 52.5,23.33" floorHeight="15.67"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="RampartsStep" points="52.5,23.33 54.5,23.33 54.5,24 52.5,24" floorHeight="16"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="RampartsRoom" points="52.5,24 54.5,24 54.5,26 52.5,26" floorHeight="16"/>
      <Sector tile="RampartsRoom" points="52,14 52.5,14 52.5,16 52,16" floorHeight="12"
              wallTexture="textures/ashlar.png">
        <Slab bottom="14" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="52,18 52.5,18 52.5,22 52,22" floorHeight="4"
              wallTexture="textures/ashlar.png">
        <Slab bottom="6" top="16" topTexture="textures/herringbone.png" sideTexture="textures/ashlar.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="54.5,18 55,18 55,22 54.5,22" floorHeight="6" tag="Bridge"
              wallTexture="textures/door.png">
        <Slab bottom="6" top="16.25" sideTexture="textures/tower_windows.png"/>
      </Sector>
      <!-- Windows -->
      <Sector tile="RampartsStep" points="44,13.75 48,13.75 48,14 44,14" floorHeight="4"
              wallTexture="textures/chained_brick.png">
        <Part points="44,26 48,26 48,26.25 44,26.25"/>
        <Slab bottom="4" top="6" sideTexture="textures/stained_glass.png"/>
        <Slab bottom="6" top="8" sideTexture="textures/tapestry.png"/>
        <Slab bottom="8" top="12" sideTexture="textures/hoarding.png"/>
        <Slab bottom="12" top="16" sideTexture="textures/stained_glass.png"/>
      </Sector>
      <!-- Hoardings and buttresses -->
      <Sector tile="RampartsTurf" points="36,13 37,13 37,18 36,18">
        <Part points="36,22 37,22 37,27 36,27"/>
        <Part points="39,10 53,10 53,11 39,11"/>
        <Part points="39,29 50,29 50,30 39,30"/>
        <Slab bottom="7.75" top="8" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/trim.png"/>
        <Slab bottom="12" top="14" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/hoarding.png"/>
      </Sector>
      <Sector tile="RampartsRoad" points="35.5,18 37,18 37,22 35.5,22">
        <Slab bottom="2.5" top="3" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/trim.png"/>
        <Slab bottom="12" top="14" topTexture="textures/slates.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/hoarding.png"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="35.5,16 37,16 37,18 35.5,18" floorHeight="6"
              wallTexture="textures/tapestry.png" floorTexture="textures/slates.png">
        <Part points="35.5,22 37,22 37,24 35.5,24"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="42,9.5 43,9.5 43,11 42,11" floorHeight="6"
              wallTexture="textures/ivy.png" floorTexture="textures/slates.png">
        <Part points="42,29 43,29 43,30.5 42,30.5"/>
        <Part points="47,9.5 48,9.5 48,11 47,11"/>
        <Part points="47,29 48,29 48,30.5 47,30.5"/>
      </Sector>
      <!-- Turrets, and the plank -->
      <Sector tile="RampartsMasonry" points="36.25,9 37.75,9 39,10.25 39,11.75 37.75,13 36.25,13 35,11.75 35,10.25"
              floorHeight="19" wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="36.5,9.5 37.5,9.5 38.5,10.5 38.5,11.5 37.5,12.5 36.5,12.5 35.5,11.5 35.5,10.5"
              floorHeight="20" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="36.55,10.1 37.45,10.1 37.9,10.55 37.9,11.45 37.45,11.9 36.55,11.9 36.1,11.45 36.1,10.55"
              floorHeight="21.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="36.8,10.6 37.2,10.6 37.4,10.8 37.4,11.2 37.2,11.4 36.8,11.4 36.6,11.2 36.6,10.8"
              floorHeight="22.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry" points="54.25,9 55.75,9 57,10.25 57,11.75 55.75,13 54.25,13 53,11.75 53,10.25"
              floorHeight="19" wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="54.5,9.5 55.5,9.5 56.5,10.5 56.5,11.5 55.5,12.5 54.5,12.5 53.5,11.5 53.5,10.5"
              floorHeight="20" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.55,10.1 55.45,10.1 55.9,10.55 55.9,11.45 55.45,11.9 54.55,11.9 54.1,11.45 54.1,10.55"
              floorHeight="21.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.8,10.6 55.2,10.6 55.4,10.8 55.4,11.2 55.2,11.4 54.8,11.4 54.6,11.2 54.6,10.8"
              floorHeight="22.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="36.25,27 37.75,27 39,28.25 39,29.75 37.75,31 36.25,31 35,29.75 35,28.25" floorHeight="19"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="36.5,27.5 37.5,27.5 38.5,28.5 38.5,29.5 37.5,30.5 36.5,30.5 35.5,29.5 35.5,28.5"
              floorHeight="20" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="36.55,28.1 37.45,28.1 37.9,28.55 37.9,29.45 37.45,29.9 36.55,29.9 36.1,29.45 36.1,28.55"
              floorHeight="21.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="36.8,28.6 37.2,28.6 37.4,28.8 37.4,29.2 37.2,29.4 36.8,29.4 36.6,29.2 36.6,28.8"
              floorHeight="22.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.25,27 55.75,27 57,28.25 57,29.75 55.75,31 54.25,31 53,29.75 53,28.25" floorHeight="19"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="54.5,27.5 55.5,27.5 56.5,28.5 56.5,29.5 55.5,30.5 54.5,30.5 53.5,29.5 53.5,28.5"
              floorHeight="20" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.55,28.1 55.45,28.1 55.9,28.55 55.9,29.45 55.45,29.9 54.55,29.9 54.1,29.45 54.1,28.55"
              floorHeight="21.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.8,28.6 55.2,28.6 55.4,28.8 55.4,29.2 55.2,29.4 54.8,29.4 54.6,29.2 54.6,28.8"
              floorHeight="22.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="50,28.5 52,28.5 52,29 50,29" floorHeight="15.5"
              wallTexture="textures/tower_windows.png">
        <Slab bottom="15.5" top="16" topTexture="textures/planks.png"/>
      </Sector>
      <Sector tile="RampartsTurf" points="50,29 52,29 52,30 50,30">
        <Slab bottom="15.75" top="16" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/planks.png"/>
      </Sector>
      <Sector tile="RampartsWater" points="50,30 52,30 52,31.5 50,31.5">
        <Slab bottom="15.75" top="16" topTexture="textures/planks.png" bottomTexture="textures/planks.png"
              sideTexture="textures/planks.png"/>
      </Sector>
      <!-- The bridge, the east wall and the graveyard. The cracked wall is the short way back -->
      <Sector tile="RampartsMasonry" points="58,2 77,2 77,38 58,38"/>
      <Sector tile="RampartsTurf" points="55,18 58,18 58,22 55,22">
        <Slab bottom="3.5" top="4" topTexture="textures/planks.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/planks.png"/>
      </Sector>
      <Sector tile="RampartsWalk" points="58,18 59,18 59,22 58,22"/>
      <Sector tile="RampartsWalk" points="59,14 62,14 62,37 59,37"/>
      <Sector tile="RampartsTurf" points="62.5,14 60,12 60,5 62,3 74,3 76,5 76,35 74,37 62.5,37" light="1.1"/>
      <Sector tile="RampartsStep" points="62.5,26 65,26 65,26.67 62.5,26.67" floorHeight="0.33"/>
      <Sector tile="RampartsStep" points="62.5,26.67 65,26.67 65,27.33 62.5,27.33" floorHeight="0.67"/>
      <Sector tile="RampartsStep" points="62.5,27.33 65,27.33 65,28 62.5,28" floorHeight="1"/>
      <Sector tile="RampartsStep" points="62.5,28 65,28 65,28.67 62.5,28.67" floorHeight="1.33"/>
      <Sector tile="RampartsStep" points="62.5,28.67 65,28.67 65,29.33 62.5,29.33" floorHeight="1.67"/>
      <Sector tile="RampartsStep" points="62.5,29.33 65,29.33 65,30 62.5,30" floorHeight="2"/>
      <Sector tile="RampartsStep" points="62.5,30 65,30 65,30.67 62.5,30.67" floorHeight="2.33"/>
      <Sector tile="RampartsStep" points="62.5,30.67 65,30.67 65,31.33 62.5,31.33" floorHeight="2.67"/>
      <Sector tile="RampartsStep" points="62.5,31.33 65,31.33 65,32 62.5,32" floorHeight="3"/>
      <Sector tile="RampartsStep" points="62.5,32 65,32 65,32.67 62.5,32.67" floorHeight="3.33"/>
      <Sector tile="RampartsStep" points="62.5,32.67 65,32.67 65,33.33 62.5,33.33" floorHeight="3.67"/>
      <Sector tile="RampartsStep" points="62.5,33.33 65,33.33 65,34 62.5,34" floorHeight="4"/>
      <Sector tile="RampartsWalk" points="62,34 65,34 65,37 62,37"/>
      <Sector tile="RampartsRoad" points="62.5,26 62.5,23 67,20 67,11 71,11 71,21 65,26" light="1.1"/>
      <Sector tile="RampartsStep" points="63.5,14 65.5,14 65.5,15 63.5,15" floorHeight="0.5"
              wallTexture="textures/tomb.png" light="1.1">
        <Part points="63.5,17 65.5,17 65.5,18 63.5,18"/>
        <Part points="73,13 75,13 75,14 73,14"/>
        <Part points="73,16 75,16 75,17 73,17"/>
        <Part points="73,19 75,19 75,20 73,20"/>
        <Part points="72,24 74,24 74,25 72,25"/>
        <Part points="68,27 70,27 70,28 68,28"/>
        <Part points="72,29 74,29 74,30 72,30"/>
        <Part points="68,32 70,32 70,33 68,33"/>
      </Sector>
      <Sector tile="RampartsStep" points="66,4 72,4 73,5 73,10 72,11 66,11 65,10 65,5" floorHeight="0.25"
              floorTexture="textures/chequer.png" wallTexture="textures/trim.png">
        <Slab bottom="3" top="3.5" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="RampartsMasonry"
              points="65.75,4.5 66.25,4.5 66.5,4.75 66.5,5.25 66.25,5.5 65.75,5.5 65.5,5.25 65.5,4.75"
              floorHeight="4.5" wallTexture="textures/pillar.png">
        <Part points="65.75,9.5 66.25,9.5 66.5,9.75 66.5,10.25 66.25,10.5 65.75,10.5 65.5,10.25 65.5,9.75"/>
        <Part points="71.75,4.5 72.25,4.5 72.5,4.75 72.5,5.25 72.25,5.5 71.75,5.5 71.5,5.25 71.5,4.75"/>
        <Part points="71.75,9.5 72.25,9.5 72.5,9.75 72.5,10.25 72.25,10.5 71.75,10.5 71.5,10.25 71.5,9.75"/>
      </Sector>
      <Sector tile="RampartsStep" points="68.5,6 69.5,6 70,6.5 70,7.5 69.5,8 68.5,8 68,7.5 68,6.5" floorHeight="0.5"
              wallTexture="textures/trim.png">
        <Slab bottom="3" top="5" topTexture="textures/slates.png" sideTexture="textures/slates.png"/>
        <Trigger on="cross" action="RampartsOpen" target="Vaults"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="63,-3 75,-3 75,3 63,3" wallTexture="textures/niches.png"
              floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="64,-2 74,-2 74,2.5 64,2.5">
        <Slab bottom="2" top="4.25" topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="64,2.5 68,2.5 68,3 64,3" wallTexture="textures/ossuary.png" tag="Vaults">
        <Part points="70,2.5 74,2.5 74,3 70,3"/>
        <Slab bottom="2" top="4.25" sideTexture="textures/niches.png"/>
      </Sector>
      <Sector tile="RampartsStep" points="58,7.5 60.5,7.5 60.5,9.5 58,9.5" floorHeight="2"/>
      <Sector tile="RampartsStep" points="63,7.5 63.5,7.5 63.5,9.5 63,9.5" floorHeight="0.33"/>
      <Sector tile="RampartsStep" points="62.5,7.5 63,7.5 63,9.5 62.5,9.5" floorHeight="0.67"/>
      <Sector tile="RampartsStep" points="62,7.5 62.5,7.5 62.5,9.5 62,9.5" floorHeight="1"/>
      <Sector tile="RampartsStep" points="61.5,7.5 62,7.5 62,9.5 61.5,9.5" floorHeight="1.33"/>
      <Sector tile="RampartsStep" points="61,7.5 61.5,7.5 61.5,9.5 61,9.5" floorHeight="1.67"/>
      <Sector tile="RampartsStep" points="60.5,7.5 61,7.5 61,9.5 60.5,9.5" floorHeight="2"/>
      <!-- Secret: candles burn before the only ivy on this side -->
      <Sector tile="RampartsMasonry" points="69,37 75,37 75,41 69,41"/>
      <Sector tile="RampartsRoom" points="69.5,37.5 74.5,37.5 74.5,40 69.5,40" isSecret="true">
        <Slab bottom="2" top="4.25"/>
      </Sector>
      <Sector tile="RampartsGate" points="70,37 72,37 72,37.5 70,37.5" wallTexture="textures/ivy.png">
        <Slab bottom="2" top="4.25" sideTexture="textures/curtain_wall.png"/>
        <Trigger on="use" action="RampartsOpenSecret"/>
      </Sector>
      <!-- The bailey. The host must cross the ditch by three bridges, each under an arch with powder at its feet -->
      <Sector tile="RampartsMasonry" points="8,44 56,44 56,92 8,92" floorHeight="6"
              wallTexture="textures/arrow_slits.png"/>
      <Sector tile="RampartsTurf" points="10,44 54,44 54,86 50,90 14,90 10,86" light="2"/>
      <Sector tile="RampartsRoad" points="10,44 54,44 54,55 10,55" light="1.8"/>
      <Sector tile="RampartsRoad" points="30.5,55 33.5,55 33.5,90 30.5,90" light="2"/>
      <Sector tile="RampartsWater" points="10,55 15.5,55 15.5,58 10,58" floorHeight="-1" isWalkable="false">
        <Part points="18.5,55 30.5,55 30.5,58 18.5,58"/>
        <Part points="33.5,55 45.5,55 45.5,58 33.5,58"/>
        <Part points="48.5,55 54,55 54,58 48.5,58"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="8.25,55 9.75,55 11,56.25 11,57.75 9.75,59 8.25,59 7,57.75 7,56.25"
              floorHeight="10" wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="8.5,55.5 9.5,55.5 10.5,56.5 10.5,57.5 9.5,58.5 8.5,58.5 7.5,57.5 7.5,56.5" floorHeight="11"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="8.55,56.1 9.45,56.1 9.9,56.55 9.9,57.45 9.45,57.9 8.55,57.9 8.1,57.45 8.1,56.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="8.8,56.6 9.2,56.6 9.4,56.8 9.4,57.2 9.2,57.4 8.8,57.4 8.6,57.2 8.6,56.8" floorHeight="13.5"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.25,55 55.75,55 57,56.25 57,57.75 55.75,59 54.25,59 53,57.75 53,56.25" floorHeight="10"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="54.5,55.5 55.5,55.5 56.5,56.5 56.5,57.5 55.5,58.5 54.5,58.5 53.5,57.5 53.5,56.5"
              floorHeight="11" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.55,56.1 55.45,56.1 55.9,56.55 55.9,57.45 55.45,57.9 54.55,57.9 54.1,57.45 54.1,56.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.8,56.6 55.2,56.6 55.4,56.8 55.4,57.2 55.2,57.4 54.8,57.4 54.6,57.2 54.6,56.8"
              floorHeight="13.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry" points="8.25,72 9.75,72 11,73.25 11,74.75 9.75,76 8.25,76 7,74.75 7,73.25"
              floorHeight="10" wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="8.5,72.5 9.5,72.5 10.5,73.5 10.5,74.5 9.5,75.5 8.5,75.5 7.5,74.5 7.5,73.5" floorHeight="11"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="8.55,73.1 9.45,73.1 9.9,73.55 9.9,74.45 9.45,74.9 8.55,74.9 8.1,74.45 8.1,73.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="8.8,73.6 9.2,73.6 9.4,73.8 9.4,74.2 9.2,74.4 8.8,74.4 8.6,74.2 8.6,73.8" floorHeight="13.5"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.25,72 55.75,72 57,73.25 57,74.75 55.75,76 54.25,76 53,74.75 53,73.25" floorHeight="10"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="54.5,72.5 55.5,72.5 56.5,73.5 56.5,74.5 55.5,75.5 54.5,75.5 53.5,74.5 53.5,73.5"
              floorHeight="11" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.55,73.1 55.45,73.1 55.9,73.55 55.9,74.45 55.45,74.9 54.55,74.9 54.1,74.45 54.1,73.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="54.8,73.6 55.2,73.6 55.4,73.8 55.4,74.2 55.2,74.4 54.8,74.4 54.6,74.2 54.6,73.8"
              floorHeight="13.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="11.25,88 12.75,88 14,89.25 14,90.75 12.75,92 11.25,92 10,90.75 10,89.25" floorHeight="10"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="11.5,88.5 12.5,88.5 13.5,89.5 13.5,90.5 12.5,91.5 11.5,91.5 10.5,90.5 10.5,89.5"
              floorHeight="11" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="11.55,89.1 12.45,89.1 12.9,89.55 12.9,90.45 12.45,90.9 11.55,90.9 11.1,90.45 11.1,89.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="11.8,89.6 12.2,89.6 12.4,89.8 12.4,90.2 12.2,90.4 11.8,90.4 11.6,90.2 11.6,89.8"
              floorHeight="13.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="51.25,88 52.75,88 54,89.25 54,90.75 52.75,92 51.25,92 50,90.75 50,89.25" floorHeight="10"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="51.5,88.5 52.5,88.5 53.5,89.5 53.5,90.5 52.5,91.5 51.5,91.5 50.5,90.5 50.5,89.5"
              floorHeight="11" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="51.55,89.1 52.45,89.1 52.9,89.55 52.9,90.45 52.45,90.9 51.55,90.9 51.1,90.45 51.1,89.55"
              floorHeight="12.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="51.8,89.6 52.2,89.6 52.4,89.8 52.4,90.2 52.2,90.4 51.8,90.4 51.6,90.2 51.6,89.8"
              floorHeight="13.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry" points="24,90 40,90 40,97 24,97" floorHeight="12"
              wallTexture="textures/stained_glass.png"/>
      <Sector tile="RampartsMasonry"
              points="25.25,88 26.75,88 28,89.25 28,90.75 26.75,92 25.25,92 24,90.75 24,89.25" floorHeight="15"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="25.5,88.5 26.5,88.5 27.5,89.5 27.5,90.5 26.5,91.5 25.5,91.5 24.5,90.5 24.5,89.5"
              floorHeight="16" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="25.55,89.1 26.45,89.1 26.9,89.55 26.9,90.45 26.45,90.9 25.55,90.9 25.1,90.45 25.1,89.55"
              floorHeight="17.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="25.8,89.6 26.2,89.6 26.4,89.8 26.4,90.2 26.2,90.4 25.8,90.4 25.6,90.2 25.6,89.8"
              floorHeight="18.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="37.25,88 38.75,88 40,89.25 40,90.75 38.75,92 37.25,92 36,90.75 36,89.25" floorHeight="15"
              wallTexture="textures/tower_windows.png"/>
      <Sector tile="RampartsMasonry"
              points="37.5,88.5 38.5,88.5 39.5,89.5 39.5,90.5 38.5,91.5 37.5,91.5 36.5,90.5 36.5,89.5"
              floorHeight="16" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="37.55,89.1 38.45,89.1 38.9,89.55 38.9,90.45 38.45,90.9 37.55,90.9 37.1,90.45 37.1,89.55"
              floorHeight="17.25" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsMasonry"
              points="37.8,89.6 38.2,89.6 38.4,89.8 38.4,90.2 38.2,90.4 37.8,90.4 37.6,90.2 37.6,89.8"
              floorHeight="18.5" wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="RampartsRoom" points="30,90 34,90 34,94 30,94" floorTexture="textures/carpet.png">
        <Slab bottom="3" top="12" sideTexture="textures/stained_glass.png"/>
      </Sector>
      <Sector tile="RampartsGate" points="30,90 34,90 34,90.5 30,90.5" wallTexture="textures/door.png" tag="North">
        <Slab bottom="2" top="12" sideTexture="textures/tapestry.png"/>
      </Sector>
      <Sector tile="RampartsRoom" points="30,94 34,94 34,95.5 30,95.5">
        <Slab bottom="2" top="12"/>
        <Trigger on="cross" action="Exit"/>
      </Sector>
      <Sector tile="RampartsMasonry" points="30,95.5 34,95.5 34,96 30,96" floorHeight="12"
              wallTexture="textures/exit_0.png"/>
    </Sectors>
    <Lines>
      <!-- The west wall: the Lance, and a file to try it on -->
      <Line from="6,-3.25" to="10,-3.25" middleTexture="textures/battlements.png"/>
      <Line from="10,-3.25" to="12.25,-1" middleTexture="textures/battlements.png"/>
      <Line from="12.25,-1" to="12.25,3" middleTexture="textures/battlements.png"/>
      <Line from="7.5,6" to="7.5,32" middleTexture="textures/battlements.png"/>
      <!-- The sun bastion. Taking the key opens the turret, the stair, and the stalls in the ward -->
      <Line from="0.5,44.25" to="5.5,44.25" middleTexture="textures/battlements.png"/>
      <Line from="5.5,44.25" to="7,42.75" middleTexture="textures/battlements.png"/>
      <Line from="-2.5,34" to="0,31.75" middleTexture="textures/battlements.png"/>
      <Line from="0,31.75" to="7,31.75" middleTexture="textures/battlements.png"/>
      <!-- The north wall looks down on the host. Two lines that muffle keep it from hearing you yet -->
      <Line from="8,43" to="56,43" muffles="true"/>
      <Line from="8,43.5" to="56,43.5" muffles="true"/>
      <Line from="18,38.5" to="18,42.5">
        <Trigger on="cross" action="RampartsCount"/>
      </Line>
      <Line from="10,43.9" to="30,43.9" middleTexture="textures/battlements.png"/>
      <Line from="34,43.9" to="56,43.9" middleTexture="textures/battlements.png"/>
      <!-- The keep: four rooms, one above another, round a well. Each flight climbs inside a different wall -->
      <Line from="45.5,18.5" to="46.5,18.5" middleTexture="textures/balustrade.png"/>
      <Line from="46.5,18.5" to="47.5,19.5" middleTexture="textures/balustrade.png"/>
      <Line from="47.5,19.5" to="47.5,20.5" middleTexture="textures/balustrade.png"/>
      <Line from="47.5,20.5" to="46.5,21.5" middleTexture="textures/balustrade.png"/>
      <Line from="46.5,21.5" to="45.5,21.5" middleTexture="textures/balustrade.png"/>
      <Line from="45.5,21.5" to="44.5,20.5" middleTexture="textures/balustrade.png"/>
      <Line from="44.5,20.5" to="44.5,19.5" middleTexture="textures/balustrade.png"/>
      <Line from="44.5,19.5" to="45.5,18.5" middleTexture="textures/balustrade.png"/>
      <Line from="52.25,18" to="52.25,22">
        <Trigger on="cross" action="RampartsOpen" target="Bridge" heights="3.5~5.5"/>
      </Line>
      <Line from="50,28.6" to="52,28.6">
        <Trigger on="cross" action="RampartsLeap" heights="15~18"/>
      </Line>
      <Line from="39,11.1" to="53,11.1" middleTexture="textures/battlements.png"/>
      <Line from="39,28.9" to="50,28.9" middleTexture="textures/battlements.png"/>
      <!-- The bridge, the east wall and the graveyard. The cracked wall is the short way back -->
      <Line from="55,18" to="58,18" middleTexture="textures/balustrade.png" offset="0,4"/>
      <Line from="55,22" to="58,22" middleTexture="textures/balustrade.png" offset="0,4"/>
      <Line from="76.5,4" to="76.5,36" middleTexture="textures/battlements.png"/>
      <!-- The bailey. The host must cross the ditch by three bridges, each under an arch with powder at its feet -->
      <Line from="10,55" to="15.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="15.5,55" to="15.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="15.5,58" to="10,58" middleTexture="textures/balustrade.png"/>
      <Line from="10,58" to="10,55" middleTexture="textures/balustrade.png"/>
      <Line from="18.5,55" to="30.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="30.5,55" to="30.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="30.5,58" to="18.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="18.5,58" to="18.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="33.5,55" to="45.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="45.5,55" to="45.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="45.5,58" to="33.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="33.5,58" to="33.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="48.5,55" to="54,55" middleTexture="textures/balustrade.png"/>
      <Line from="54,55" to="54,58" middleTexture="textures/balustrade.png"/>
      <Line from="54,58" to="48.5,58" middleTexture="textures/balustrade.png"/>
      <Line from="48.5,58" to="48.5,55" middleTexture="textures/balustrade.png"/>
      <Line from="30,43.75" to="34,43.75">
        <Trigger on="cross" action="RampartsCharge" heights="0~2"/>
      </Line>
    </Lines>
    <Volumes>
      <!-- The lower ward. The archers stand on a rotten scaffold, with powder at its post -->
      <Volume from="19.75,28.25,0" to="20.25,28.75,2" material="Wood"/>
      <Volume from="16.5,26.5,2" to="23.5,30.5,2.375" material="Wood"/>
      <Volume from="16.5,30.25,2.375" to="23.5,30.5,3.25" material="Wood"/>
      <!-- The bridge, the east wall and the graveyard. The cracked wall is the short way back -->
      <Volume from="58.5,7.5,2" to="59,9.5,4.25"/>
      <!-- The bailey. The host must cross the ditch by three bridges, each under an arch with powder at its feet -->
      <Volume from="15,59.5,0" to="15.5,60,3"/>
      <Volume from="18.5,59.5,0" to="19,60,3"/>
      <Volume from="14.5,58,3" to="19.5,62,3.375"/>
      <Volume from="14.5,59.25,3.375" to="19.5,60.25,4"/>
      <Volume from="30,59.5,0" to="30.5,60,3"/>
      <Volume from="33.5,59.5,0" to="34,60,3"/>
      <Volume from="29.5,58,3" to="34.5,62,3.375"/>
      <Volume from="29.5,59.25,3.375" to="34.5,60.25,4"/>
      <Volume from="45,59.5,0" to="45.5,60,3"/>
      <Volume from="48.5,59.5,0" to="49,60,3"/>
      <Volume from="44.5,58,3" to="49.5,62,3.375"/>
      <Volume from="44.5,59.25,3.375" to="49.5,60.25,4"/>
    </Volumes>
    <Triggers>
      <!-- The bailey. The host must cross the ditch by three bridges, each under an arch with powder at its feet -->
      <Trigger on="lastDeath" action="RampartsOpenLast" target="North" group="Captains"/>
    </Triggers>
    <SpawnInfos>
      <!-- The chimneys of the Foundry. Secret: shoot the seal on the coal store -->
      <SpawnInfo actor="SpawnPoint" position="17.5,-8.5,2.25" orientation="50,0,0"/>
      <SpawnInfo actor="ScattergunPickup" position="19.6,-6,2"/>
      <SpawnInfo actor="ShellBelt" position="21,-4.5,2"/>
      <SpawnInfo actor="ShellBelt" position="23,-8,2"/>
      <SpawnInfo actor="FireGlow" position="17.3,-2,2"/>
      <SpawnInfo actor="FireGlow" position="25,-8.7,2"/>
      <SpawnInfo actor="Wind" position="22,0,2"/>
      <SpawnInfo actor="Crates" position="15,-6,2"/>
      <SpawnInfo actor="Crates" position="29,-10.5,2"/>
      <SpawnInfo actor="Crates" position="28.2,-11,2"/>
      <SpawnInfo actor="Anvil" position="21,-11,2"/>
      <SpawnInfo actor="Demon" position="22,2,2" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="25,1,2" orientation="230,0,0" skills="2~4"/>
      <SpawnInfo actor="Cultist" position="25,1,2" orientation="230,0,0" skills="5"/>
      <SpawnInfo actor="Cuirass" position="29,1,2"/>
      <SpawnInfo actor="BombRack" position="30,1.8,2"/>
      <!-- The lower ward. The archers stand on a rotten scaffold, with powder at its post -->
      <SpawnInfo actor="Statue" position="27,19,1"/>
      <SpawnInfo actor="DeadTree" position="15,22,0"/>
      <SpawnInfo actor="DeadTree" position="33,10,0"/>
      <SpawnInfo actor="DeadTree" position="26,33,0"/>
      <SpawnInfo actor="DeadTree" position="57,9,0"/>
      <SpawnInfo actor="Brazier" position="28.8,35.3,0"/>
      <SpawnInfo actor="Brazier" position="34.8,22.6,0"/>
      <SpawnInfo actor="Brazier" position="14,17.2,0"/>
      <SpawnInfo actor="Banner" position="34.8,17.4,0"/>
      <SpawnInfo actor="Banner" position="19,9,0"/>
      <SpawnInfo actor="Banner" position="25,9,0"/>
      <SpawnInfo actor="Crates" position="14,35.5,0"/>
      <SpawnInfo actor="Crates" position="14.9,36.2,0"/>
      <SpawnInfo actor="Crates" position="34,7.5,0"/>
      <SpawnInfo actor="Cannon" position="16,9,0"/>
      <SpawnInfo actor="PowderKeg" position="20,27.8,0"/>
      <SpawnInfo actor="PowderKeg" position="20.7,28.2,0"/>
      <SpawnInfo actor="PowderKeg" position="31,13,0"/>
      <SpawnInfo actor="Cultist" position="18,27.3,2.375" orientation="280,0,0"/>
      <SpawnInfo actor="Cultist" position="22,27.3,2.375" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="20,27.2,2.375" orientation="275,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="18,29,0" orientation="280,0,0"/>
      <SpawnInfo actor="Demon" position="21.5,29.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="19,30,0" orientation="280,0,0" skills="2~4"/>
      <SpawnInfo actor="Cultist" position="19,30,0" orientation="280,0,0" skills="5"/>
      <SpawnInfo actor="Cultist" position="22.5,28,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="17,27.5,0" orientation="285,0,0" skills="4~5"/>
      <SpawnInfo actor="Demon" position="31,20,0" orientation="235,0,0"/>
      <SpawnInfo actor="Demon" position="32,14,0" orientation="210,0,0" skills="3~4"/>
      <SpawnInfo actor="Cultist" position="32,14,0" orientation="210,0,0" skills="5"/>
      <SpawnInfo actor="Cinder" position="32,31,0" orientation="245,0,0"/>
      <SpawnInfo actor="Cinder" position="33,26,0" orientation="240,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="42,8,0" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="14,11,0" orientation="355,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="34,29,0" orientation="240,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="40,7.5,0" orientation="170,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="35,13,0" orientation="195,0,0" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="36,8,0" orientation="170,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="14,20,0" orientation="310,0,0" skills="3~5"/>
      <SpawnInfo actor="HealthFlask" position="14,8,0"/>
      <SpawnInfo actor="ShellBelt" position="27,16.5,0"/>
      <SpawnInfo actor="ShellBelt" position="15,33,0"/>
      <SpawnInfo actor="BulletBox" position="22,11,0"/>
      <SpawnInfo actor="BulletBox" position="29.5,19,0"/>
      <SpawnInfo actor="HealthVial" position="24,35,0"/>
      <SpawnInfo actor="HealthVial" position="25,35.5,0"/>
      <SpawnInfo actor="PowderKeg" position="30.3,35,0"/>
      <SpawnInfo actor="PowderKeg" position="33.7,33.5,0"/>
      <SpawnInfo actor="PowderKeg" position="35,33.9,0"/>
      <SpawnInfo actor="Helm" position="20,32,0"/>
      <!-- The barracks. Secret: the cracked stone at the end of the bunks -->
      <SpawnInfo actor="Candles" position="0,17,0.38"/>
      <SpawnInfo actor="Banner" position="-1.6,24.5,0"/>
      <SpawnInfo actor="Banner" position="1.6,24.5,0"/>
      <SpawnInfo actor="Crates" position="3.5,9.6,0"/>
      <SpawnInfo actor="Crates" position="4.4,9.6,0"/>
      <SpawnInfo actor="Crates" position="5,24.3,0"/>
      <SpawnInfo actor="Urn" position="0.6,18.2,0.38"/>
      <SpawnInfo actor="Urn" position="-0.5,15.7,0.38"/>
      <SpawnInfo actor="ArcCasterPickup" position="0,23,0"/>
      <SpawnInfo actor="FireGlow" position="0,24,0"/>
      <SpawnInfo actor="SuitOfArmor" position="6,13.2,0"/>
      <SpawnInfo actor="SuitOfArmor" position="6,16.8,0"/>
      <SpawnInfo actor="Torch" position="-5.6,0.4,0"/>
      <SpawnInfo actor="ChargeJar" position="-6,19,0"/>
      <SpawnInfo actor="ChargeJar" position="6,20,0"/>
      <SpawnInfo actor="ShellBelt" position="-6,13,0"/>
      <SpawnInfo actor="HealthFlask" position="6,23,0"/>
      <SpawnInfo actor="BonePile" position="-3.5,23.5,0"/>
      <SpawnInfo actor="Spider" position="-6,15.8,0" orientation="350,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="-6,22.5,0" orientation="310,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="5.5,10,0" orientation="140,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="-6,12.8,0" orientation="20,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="5.5,23.5,0" orientation="235,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-1.5,23.5,0" orientation="315,0,0"/>
      <SpawnInfo actor="Cultist" position="-3,10,0" orientation="25,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="0,20,0" orientation="325,0,0"/>
      <SpawnInfo actor="Demon" position="1.5,10.5,0" orientation="40,0,0" skills="2~4"/>
      <SpawnInfo actor="Cultist" position="1.5,10.5,0" orientation="40,0,0" skills="5"/>
      <SpawnInfo actor="Cultist" position="-3.5,19,0" orientation="340,0,0" skills="3~5"/>
      <SpawnInfo actor="Grimoire" position="-5,5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Grimoire" position="-5,3.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="3.5,24,0" orientation="290,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="-4,10,0" orientation="25,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="3.5,10.8,0" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="FuryPickup" position="-3,26.8,0"/>
      <SpawnInfo actor="ChargeJar" position="-4.3,27,0"/>
      <!-- The west wall: the Lance, and a file to try it on -->
      <SpawnInfo actor="Cultist" position="10.5,1.5,4" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.5,-1,4" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="LancePickup" position="9.75,4,4"/>
      <SpawnInfo actor="Cannon" position="8,-2,4"/>
      <SpawnInfo actor="Cannon" position="10.7,-0.3,4"/>
      <SpawnInfo actor="Brazier" position="6,3.5,4"/>
      <SpawnInfo actor="ChargeJar" position="9.75,6,4"/>
      <SpawnInfo actor="ChargeJar" position="9.75,24,4"/>
      <SpawnInfo actor="HealthFlask" position="6.5,-1.5,4"/>
      <SpawnInfo actor="Wind" position="9,20,4"/>
      <SpawnInfo actor="Banner" position="8.3,14,0"/>
      <SpawnInfo actor="Banner" position="8.3,26,4"/>
      <SpawnInfo actor="Demon" position="9.75,19,4" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="9.75,20.5,4" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="9.75,22,4" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="9.75,23.2,4" orientation="270,0,0" skills="2~4" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.75,23.2,4" orientation="270,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="9.75,25,4" orientation="270,0,0" skills="3~4" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.75,25,4" orientation="270,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.75,26.5,4" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.75,28,4" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.75,30,4" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="10.6,31,4" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="9.75,33,4" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <!-- The sun bastion. Taking the key opens the turret, the stair, and the stalls in the ward -->
      <SpawnInfo actor="SunKeyPickup" position="2,38,4.25"/>
      <SpawnInfo actor="Gargoyle" position="0,33,4"/>
      <SpawnInfo actor="Gargoyle" position="0,43,4"/>
      <SpawnInfo actor="Cannon" position="4,43,4"/>
      <SpawnInfo actor="Cannon" position="4,33,4"/>
      <SpawnInfo actor="Torch" position="-1.4,35.2,4"/>
      <SpawnInfo actor="HealthFlask" position="6,41.5,4"/>
      <SpawnInfo actor="ShellBelt" position="6,35,4"/>
      <SpawnInfo actor="ShellBelt" position="2,42,4"/>
      <SpawnInfo actor="Cinder" position="1,35,4" orientation="5,0,0"/>
      <SpawnInfo actor="Cinder" position="1,41,4" orientation="330,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="-4,36.5,4"/>
      <SpawnInfo actor="Wisp" position="-4,39.5,4"/>
      <SpawnInfo actor="Wisp" position="-5,38,4"/>
      <SpawnInfo actor="Wisp" position="-6,36.5,4" skills="2~5"/>
      <SpawnInfo actor="Wisp" position="-6,39.5,4" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="-7,38,4" skills="4~5"/>
      <SpawnInfo actor="Spider" position="-3.5,38,4"/>
      <SpawnInfo actor="Spider" position="-7,36.3,4" skills="3~5"/>
      <SpawnInfo actor="Spider" position="-7,39.7,4" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="-7.3,37.2,4" skills="2~5"/>
      <SpawnInfo actor="Cultist" position="-7.3,38.8,4" skills="3~5"/>
      <SpawnInfo actor="Helm" position="-5,37,4"/>
      <!-- The north wall looks down on the host. Two lines that muffle keep it from hearing you yet -->
      <SpawnInfo actor="MortarPickup" position="32,40.5,4"/>
      <SpawnInfo actor="BombRack" position="38,41.5,4"/>
      <SpawnInfo actor="BombRack" position="56,40.5,4"/>
      <SpawnInfo actor="Cannon" position="22,42,4"/>
      <SpawnInfo actor="Cannon" position="27,42,4"/>
      <SpawnInfo actor="Cannon" position="37,42,4"/>
      <SpawnInfo actor="Cannon" position="42,42,4"/>
      <SpawnInfo actor="Torch" position="15,39,4"/>
      <SpawnInfo actor="Torch" position="47,39,4"/>
      <SpawnInfo actor="Wind" position="32,40,4"/>
      <SpawnInfo actor="HealthFlask" position="55,41.5,4"/>
      <SpawnInfo actor="ChargeJar" position="50,41.5,4"/>
      <SpawnInfo actor="Cultist" position="40,40,4" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48,41,4" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="53,40,4" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="44,41,4" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="51,40,4" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="35.5,40,4" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="36.5,41,4" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="37.5,39.5,4" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The stalls, in the south wall -->
      <SpawnInfo actor="Brute" position="36,3,0" orientation="90,0,0"/>
      <SpawnInfo actor="Brute" position="42,3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="35,4.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="37.5,4.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="41,4.5,0" orientation="90,0,0" skills="2~4"/>
      <SpawnInfo actor="Cultist" position="41,4.5,0" orientation="90,0,0" skills="5"/>
      <SpawnInfo actor="Demon" position="43,4.5,0" orientation="90,0,0" skills="3~4"/>
      <SpawnInfo actor="Cultist" position="43,4.5,0" orientation="90,0,0" skills="5"/>
      <SpawnInfo actor="Cultist" position="39,2,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="39,3.5,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cultist" position="37.5,2,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="40.5,2,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="34.6,2.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="43.4,2.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="BombRack" position="35,1.7,0"/>
      <SpawnInfo actor="HealthFlask" position="43,1.7,0"/>
      <!-- The keep: the guardroom -->
      <SpawnInfo actor="GhostLamp" position="46,20,-0.25"/>
      <SpawnInfo actor="Torch" position="42.6,14.4,0"/>
      <SpawnInfo actor="Torch" position="51.5,25.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="40.5,17.3,0"/>
      <SpawnInfo actor="SuitOfArmor" position="40.5,22.7,0"/>
      <SpawnInfo actor="Crates" position="51.3,14.7,0"/>
      <SpawnInfo actor="Crates" position="50.4,14.6,0"/>
      <SpawnInfo actor="Drips" position="46,22,0"/>
      <SpawnInfo actor="ShellBelt" position="45,25,0"/>
      <SpawnInfo actor="ShellBelt" position="47,25,0"/>
      <SpawnInfo actor="HealthFlask" position="51,20,0"/>
      <SpawnInfo actor="Wisp" position="45.5,20.5,1.5" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="46.5,19.5,1.5" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="46.5,20.6,1.5" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="Cultist" position="41,25,0" orientation="260,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="43.8,14.7,0" orientation="125,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="50,20,0" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="50.5,24,0" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="50.5,16.5,0" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Demon" position="46,24,0" orientation="180,0,0"/>
      <SpawnInfo actor="Demon" position="46,16,0" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="44,24.5,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="48,15,0" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="Grimoire" position="47,12.5,2.67" orientation="180,0,0"/>
      <SpawnInfo actor="Grimoire" position="49,12.5,3.67" orientation="180,0,0" skills="3~5"/>
      <!-- The hall -->
      <SpawnInfo actor="Candelabrum" position="42.6,25.5,4"/>
      <SpawnInfo actor="Candelabrum" position="46,14.6,4"/>
      <SpawnInfo actor="Banner" position="51.5,17.4,4"/>
      <SpawnInfo actor="Banner" position="51.5,22.6,4"/>
      <SpawnInfo actor="Lectern" position="40.6,20,4"/>
      <SpawnInfo actor="ChargeJar" position="41,15,4"/>
      <SpawnInfo actor="HealthFlask" position="51,25,4"/>
      <SpawnInfo actor="BulletBox" position="41,17,4"/>
      <SpawnInfo actor="Cultist" position="47.5,25.3,4" orientation="285,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="48,15,4" orientation="340,0,0" skills="3~4" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48,15,4" orientation="340,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="51,19,4" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="41.5,23,4" orientation="315,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="46,24.5,4" orientation="295,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="41,16,4" orientation="350,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41.5,19,4" orientation="330,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,25,4" orientation="275,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="44,15,4" orientation="350,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="50.5,22,4" orientation="275,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The powder loft -->
      <SpawnInfo actor="Lantern" position="46,24,8"/>
      <SpawnInfo actor="Lantern" position="43,15.5,8"/>
      <SpawnInfo actor="PowderKeg" position="44,15,8"/>
      <SpawnInfo actor="PowderKeg" position="41,20,8"/>
      <SpawnInfo actor="PowderKeg" position="41.5,20.6,8"/>
      <SpawnInfo actor="PowderKeg" position="48,16,8"/>
      <SpawnInfo actor="PowderKeg" position="44,23,8"/>
      <SpawnInfo actor="Crates" position="51.3,14.7,8"/>
      <SpawnInfo actor="Crates" position="51.3,15.6,8"/>
      <SpawnInfo actor="Crates" position="40.7,25.3,8"/>
      <SpawnInfo actor="Crates" position="46,14.6,8"/>
      <SpawnInfo actor="BombRack" position="50,15,8"/>
      <SpawnInfo actor="HealthFlask" position="42,25,8"/>
      <SpawnInfo actor="ShellBelt" position="51,19,8"/>
      <SpawnInfo actor="Cultist" position="50.3,17,8" orientation="85,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41,24.5,8" orientation="10,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="42,18,8" orientation="40,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="45,16,8" orientation="60,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="42,22,8" orientation="25,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="47,15,8" orientation="70,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="41,17,8" orientation="40,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="49,15,8" orientation="80,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Grimoire" position="41,23.5,8" orientation="15,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="42,15.5,8" orientation="50,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="44,17.8,8" orientation="50,0,0" skills="3~4" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="44,17.8,8" orientation="50,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41.5,21.7,8" orientation="25,0,0" skills="4~5" isInAmbush="true"/>
      <!-- The chapel -->
      <SpawnInfo actor="Candles" position="46,14.6,12"/>
      <SpawnInfo actor="Candles" position="46,25.4,12"/>
      <SpawnInfo actor="Statue" position="40.6,20,12"/>
      <SpawnInfo actor="Statue" position="51.4,20,12"/>
      <SpawnInfo actor="Helm" position="41,15,12"/>
      <SpawnInfo actor="HealthFlask" position="51,25,12"/>
      <SpawnInfo actor="ChargeJar" position="46,24,12"/>
      <SpawnInfo actor="Cultist" position="50,16,12" orientation="140,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="44,15,12" orientation="110,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50.5,23,12" orientation="170,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48,15,12" orientation="130,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50.5,18,12" orientation="145,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="48,24,12" orientation="175,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="42,16,12" orientation="105,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="50,21,12" orientation="160,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="47,16,12" orientation="130,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The roof -->
      <SpawnInfo actor="SkullKeyPickup" position="41,20,16"/>
      <SpawnInfo actor="Brazier" position="39,20,16"/>
      <SpawnInfo actor="Gargoyle" position="40,12.3,16"/>
      <SpawnInfo actor="Gargoyle" position="46,12,16"/>
      <SpawnInfo actor="Gargoyle" position="40,27.7,16"/>
      <SpawnInfo actor="Cannon" position="44,28,16"/>
      <SpawnInfo actor="Cannon" position="47,28,16"/>
      <SpawnInfo actor="Wind" position="46,24,16"/>
      <SpawnInfo actor="HealthFlask" position="43,13,16"/>
      <SpawnInfo actor="HealthFlask" position="49,13,16"/>
      <SpawnInfo actor="ShellBelt" position="39,17,16"/>
      <SpawnInfo actor="ShellBelt" position="39,23,16"/>
      <SpawnInfo actor="Cultist" position="38.5,15,16" orientation="35,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="38.5,25,16" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="47,12.3,16" orientation="65,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="41,17,16" orientation="35,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="41,23,16" orientation="10,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="44,13.5,16" orientation="50,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="40,15,16" orientation="40,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cinder" position="50,13,16" orientation="75,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="42,25,16" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="43,20,16" orientation="25,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="47,14,16" orientation="60,0,0" skills="3~5" isInAmbush="true"/>
      <!-- The bridge, the east wall and the graveyard. The cracked wall is the short way back -->
      <SpawnInfo actor="MoonKeyPickup" position="69,7,0.5"/>
      <SpawnInfo actor="GhostLamp" position="66,22.5,0"/>
      <SpawnInfo actor="GhostLamp" position="72,12,0"/>
      <SpawnInfo actor="DeadTree" position="74,22,0"/>
      <SpawnInfo actor="DeadTree" position="66.5,35.5,0"/>
      <SpawnInfo actor="DeadTree" position="62,11.5,0"/>
      <SpawnInfo actor="Headstone" position="66,14.5,0"/>
      <SpawnInfo actor="Headstone" position="66,17.5,0"/>
      <SpawnInfo actor="Headstone" position="72.5,16.5,0"/>
      <SpawnInfo actor="Headstone" position="72.5,19.5,0"/>
      <SpawnInfo actor="Headstone" position="71.5,24.5,0"/>
      <SpawnInfo actor="Headstone" position="71.5,29.5,0"/>
      <SpawnInfo actor="Candles" position="71,36.4,0"/>
      <SpawnInfo actor="Wind" position="61,25,4"/>
      <SpawnInfo actor="Gargoyle" position="60.5,14.5,4"/>
      <SpawnInfo actor="Torch" position="59.4,30,4"/>
      <SpawnInfo actor="Cultist" position="60.5,33,4" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="60.5,35.5,4" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Spider" position="74,33,0" orientation="180,0,0"/>
      <SpawnInfo actor="Spider" position="69,30,0" orientation="180,0,0"/>
      <SpawnInfo actor="Spider" position="74,26,0" orientation="180,0,0" skills="2~5"/>
      <SpawnInfo actor="Spider" position="64,20,0" orientation="180,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="75,9,0" orientation="180,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="69,13,0" orientation="90,0,0"/>
      <SpawnInfo actor="Cinder" position="74,15,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="HealthFlask" position="60.5,16,4"/>
      <SpawnInfo actor="HealthFlask" position="62,5,0"/>
      <SpawnInfo actor="ShellBelt" position="63.5,35.5,4"/>
      <SpawnInfo actor="ShellBelt" position="75,6,0"/>
      <SpawnInfo actor="ChargeJar" position="69,18,0"/>
      <SpawnInfo actor="Demon" position="65,1,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="67,1,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="71,1,0" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="73,1,0" orientation="90,0,0" skills="2~4"/>
      <SpawnInfo actor="Cultist" position="73,1,0" orientation="90,0,0" skills="5"/>
      <SpawnInfo actor="Cultist" position="66,-0.5,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Demon" position="72.7,-0.5,0" orientation="90,0,0" skills="3~4"/>
      <SpawnInfo actor="Cultist" position="72.7,-0.5,0" orientation="90,0,0" skills="5"/>
      <SpawnInfo actor="Cultist" position="69,-1,0" orientation="90,0,0" skills="4~5"/>
      <SpawnInfo actor="Grimoire" position="69,1,0" orientation="90,0,0"/>
      <SpawnInfo actor="Grimoire" position="68,-1,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Brute" position="71,-0.9,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="64.6,-0.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="67.5,0,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="69.8,0,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="66.5,-1.3,0" orientation="90,0,0" skills="3~5"/>
      <SpawnInfo actor="BombRack" position="65,-1.3,0"/>
      <SpawnInfo actor="WardPickup" position="73.5,38.7,0"/>
      <SpawnInfo actor="HealthFlask" position="71,39,0"/>
      <!-- The bailey. The host must cross the ditch by three bridges, each under an arch with powder at its feet -->
      <SpawnInfo actor="PowderKeg" position="15.7,59.2,0"/>
      <SpawnInfo actor="PowderKeg" position="18.3,59.2,0"/>
      <SpawnInfo actor="PowderKeg" position="30.7,59.2,0"/>
      <SpawnInfo actor="PowderKeg" position="33.3,59.2,0"/>
      <SpawnInfo actor="PowderKeg" position="45.7,59.2,0"/>
      <SpawnInfo actor="PowderKeg" position="48.3,59.2,0"/>
      <SpawnInfo actor="Brazier" position="28,46,0"/>
      <SpawnInfo actor="Brazier" position="36,46,0"/>
      <SpawnInfo actor="Brazier" position="28.5,87,0"/>
      <SpawnInfo actor="Brazier" position="35.5,87,0"/>
      <SpawnInfo actor="Banner" position="29.5,54.3,0"/>
      <SpawnInfo actor="Banner" position="34.5,54.3,0"/>
      <SpawnInfo actor="Banner" position="14.5,54.3,0"/>
      <SpawnInfo actor="Banner" position="49.5,54.3,0"/>
      <SpawnInfo actor="Banner" position="22,85,0"/>
      <SpawnInfo actor="Banner" position="42,85,0"/>
      <SpawnInfo actor="PortalGlow" position="32,94,0"/>
      <SpawnInfo actor="Cannon" position="24,54,0"/>
      <SpawnInfo actor="Cannon" position="40,54,0"/>
      <SpawnInfo actor="Crates" position="11,45,0"/>
      <SpawnInfo actor="Crates" position="11.9,44.8,0"/>
      <SpawnInfo actor="Crates" position="53,45,0"/>
      <SpawnInfo actor="Wind" position="32,56,0"/>
      <SpawnInfo actor="Cuirass" position="32,45.5,0"/>
      <SpawnInfo actor="FuryPickup" position="32,51,0" skills="1~2"/>
      <SpawnInfo actor="FuryPickup" position="32,66,0" skills="3~5"/>
      <SpawnInfo actor="WardPickup" position="12,52,0" skills="1~2"/>
      <SpawnInfo actor="WardPickup" position="52,52,0" skills="1~2"/>
      <SpawnInfo actor="BombRack" position="30,47,0"/>
      <SpawnInfo actor="BombRack" position="34,47,0"/>
      <SpawnInfo actor="BombRack" position="22,46,0"/>
      <SpawnInfo actor="BombRack" position="42,46,0"/>
      <SpawnInfo actor="BombRack" position="14,47,0"/>
      <SpawnInfo actor="BombRack" position="50,47,0"/>
      <SpawnInfo actor="BombRack" position="12,66,0"/>
      <SpawnInfo actor="BombRack" position="52,66,0"/>
      <SpawnInfo actor="ChargeJar" position="29,49,0"/>
      <SpawnInfo actor="ChargeJar" position="35,49,0"/>
      <SpawnInfo actor="ChargeJar" position="20,50,0"/>
      <SpawnInfo actor="ChargeJar" position="44,50,0"/>
      <SpawnInfo actor="ChargeJar" position="12,70,0"/>
      <SpawnInfo actor="ChargeJar" position="52,70,0"/>
      <SpawnInfo actor="ShellBelt" position="26,48,0"/>
      <SpawnInfo actor="ShellBelt" position="38,48,0"/>
      <SpawnInfo actor="ShellBelt" position="17,46,0"/>
      <SpawnInfo actor="ShellBelt" position="47,46,0"/>
      <SpawnInfo actor="HealthFlask" position="25,45,0"/>
      <SpawnInfo actor="HealthFlask" position="39,45,0"/>
      <SpawnInfo actor="HealthFlask" position="16,51,0"/>
      <SpawnInfo actor="HealthFlask" position="48,51,0"/>
      <SpawnInfo actor="HealthFlask" position="11.5,53,0"/>
      <SpawnInfo actor="HealthFlask" position="52.5,53,0"/>
      <SpawnInfo actor="HealthFlask" position="12,62,0"/>
      <SpawnInfo actor="HealthFlask" position="52,62,0"/>
      <SpawnInfo actor="HealthFlask" position="12,82,0"/>
      <SpawnInfo actor="HealthFlask" position="52,82,0"/>
      <SpawnInfo actor="PowderKeg" position="24,61,0"/>
      <SpawnInfo actor="PowderKeg" position="40,61,0"/>
      <SpawnInfo actor="PowderKeg" position="21,66.3,0"/>
      <SpawnInfo actor="PowderKeg" position="43,66.3,0"/>
      <SpawnInfo actor="PowderKeg" position="26.4,70.8,0"/>
      <SpawnInfo actor="PowderKeg" position="37.6,70.8,0"/>
      <SpawnInfo actor="PowderKeg" position="32,75,0"/>
      <SpawnInfo actor="Cultist" position="19,86,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="45,86,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="26,87,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="38,87,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="23,87,0" orientation="270,0,0" group="Captains" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="28,85.5,0" orientation="270,0,0" group="Captains" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="36,85.5,0" orientation="270,0,0" group="Captains" isInAmbush="true"/>
      <SpawnInfo actor="Brute" position="41,87,0" orientation="270,0,0" group="Captains" isInAmbush="true"/>
      <!-- The host: company 1 of 20 -->
      <SpawnInfo actor="Whelp" position="21.6,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,65.8,0" orientation="270,0,0"/>
      <!-- The host: company 2 of 20 -->
      <SpawnInfo actor="Whelp" position="26.8,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,65.8,0" orientation="270,0,0"/>
      <!-- The host: company 3 of 20 -->
      <SpawnInfo actor="Whelp" position="34,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,65.8,0" orientation="270,0,0"/>
      <!-- The host: company 4 of 20 -->
      <SpawnInfo actor="Whelp" position="39.2,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,63,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,63.7,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,64.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,65.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,65.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,65.8,0" orientation="270,0,0"/>
      <!-- The host: company 5 of 20 -->
      <SpawnInfo actor="Whelp" position="21.6,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,70.2,0" orientation="270,0,0"/>
      <!-- The host: company 6 of 20 -->
      <SpawnInfo actor="Whelp" position="26.8,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,70.2,0" orientation="270,0,0"/>
      <!-- The host: company 7 of 20 -->
      <SpawnInfo actor="Whelp" position="34,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,70.2,0" orientation="270,0,0"/>
      <!-- The host: company 8 of 20 -->
      <SpawnInfo actor="Whelp" position="39.2,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,67.4,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,68.1,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,68.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,69.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,70.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,70.2,0" orientation="270,0,0"/>
      <!-- The host: company 9 of 20 -->
      <SpawnInfo actor="Whelp" position="21.6,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="21.6,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="22.4,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="23.2,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="24.8,74.6,0" orientation="270,0,0"/>
      <!-- The host: company 10 of 20 -->
      <SpawnInfo actor="Whelp" position="26.8,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="26.8,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="27.6,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="28.4,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="29.2,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="30,74.6,0" orientation="270,0,0"/>
      <!-- The host: company 11 of 20 -->
      <SpawnInfo actor="Whelp" position="34,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="34.8,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="35.6,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="36.4,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="37.2,74.6,0" orientation="270,0,0"/>
      <!-- The host: company 12 of 20 -->
      <SpawnInfo actor="Whelp" position="39.2,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,71.8,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,72.5,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,73.2,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,73.9,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="39.2,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="40.8,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="41.6,74.6,0" orientation="270,0,0"/>
      <SpawnInfo actor="Whelp" position="42.4,74.6,0" orientation="270,0,0"/>
      <!-- The host: company 13 of 20 -->
      <SpawnInfo actor="Whelp" position="21.6,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="22.4,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="23.2,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24.8,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="21.6,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="22.4,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="23.2,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24.8,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="21.6,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="22.4,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="23.2,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24.8,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="21.6,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="22.4,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="23.2,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24.8,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="21.6,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="22.4,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="23.2,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="24.8,79,0" orientation="270,0,0" skills="2~5"/>
      <!-- The host: company 14 of 20 -->
      <SpawnInfo actor="Whelp" position="26.8,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="27.6,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="28.4,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="29.2,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="30,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="26.8,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="27.6,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="28.4,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="29.2,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="30,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="26.8,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="27.6,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="28.4,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="29.2,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="30,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="26.8,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="27.6,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="28.4,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="29.2,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="30,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="26.8,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="27.6,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="28.4,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="29.2,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="30,79,0" orientation="270,0,0" skills="2~5"/>
      <!-- The host: company 15 of 20 -->
      <SpawnInfo actor="Whelp" position="34,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34.8,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="35.6,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="36.4,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="37.2,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34.8,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="35.6,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="36.4,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="37.2,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34.8,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="35.6,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="36.4,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="37.2,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34.8,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="35.6,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="36.4,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="37.2,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="34.8,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="35.6,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="36.4,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="37.2,79,0" orientation="270,0,0" skills="2~5"/>
      <!-- The host: company 16 of 20 -->
      <SpawnInfo actor="Whelp" position="39.2,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40.8,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="41.6,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="42.4,76.2,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="39.2,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40.8,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="41.6,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="42.4,76.9,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="39.2,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40.8,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="41.6,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="42.4,77.6,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="39.2,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40.8,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="41.6,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="42.4,78.3,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="39.2,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="40.8,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="41.6,79,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Whelp" position="42.4,79,0" orientation="270,0,0" skills="2~5"/>
      <!-- The host: company 17 of 20 -->
      <SpawnInfo actor="Whelp" position="21.6,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="22.4,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="23.2,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24.8,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="21.6,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="22.4,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="23.2,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24.8,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="21.6,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="22.4,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="23.2,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24.8,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="21.6,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="22.4,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="23.2,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24.8,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="21.6,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="22.4,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="23.2,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="24.8,83.4,0" orientation="270,0,0" skills="3~5"/>
      <!-- The host: company 18 of 20 -->
      <SpawnInfo actor="Whelp" position="26.8,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="27.6,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="28.4,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="29.2,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="30,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="26.8,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="27.6,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="28.4,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="29.2,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="30,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="26.8,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="27.6,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="28.4,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="29.2,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="30,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="26.8,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="27.6,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="28.4,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="29.2,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="30,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="26.8,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="27.6,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="28.4,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="29.2,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="30,83.4,0" orientation="270,0,0" skills="3~5"/>
      <!-- The host: company 19 of 20 -->
      <SpawnInfo actor="Whelp" position="34,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34.8,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="35.6,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="36.4,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="37.2,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34.8,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="35.6,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="36.4,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="37.2,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34.8,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="35.6,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="36.4,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="37.2,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34.8,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="35.6,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="36.4,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="37.2,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="34.8,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="35.6,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="36.4,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="37.2,83.4,0" orientation="270,0,0" skills="3~5"/>
      <!-- The host: company 20 of 20 -->
      <SpawnInfo actor="Whelp" position="39.2,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40.8,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="41.6,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="42.4,80.6,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="39.2,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40.8,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="41.6,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="42.4,81.3,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="39.2,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40.8,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="41.6,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="42.4,82,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="39.2,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40.8,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="41.6,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="42.4,82.7,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="39.2,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="40.8,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="41.6,83.4,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Whelp" position="42.4,83.4,0" orientation="270,0,0" skills="3~5"/>
      <!-- Its artillery -->
      <SpawnInfo actor="Wisp" position="20,78,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="44,78,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="20,81,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="44,81,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="18,79,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Wisp" position="46,79,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="17,63,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Cinder" position="47,63,0" orientation="270,0,0" skills="2~5"/>
      <SpawnInfo actor="Cinder" position="19,70,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="45,70,0" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Cinder" position="15,76,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="49,76,0" orientation="270,0,0" skills="4~5"/>
      <SpawnInfo actor="Cinder" position="15,80,0" orientation="270,0,0" skills="5~5"/>
      <SpawnInfo actor="Cinder" position="49,80,0" orientation="270,0,0" skills="5~5"/>
      <SpawnInfo actor="Cultist" position="14,65,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,65,0" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="18,67,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="46,67,0" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
