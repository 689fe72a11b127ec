<!-- The campaign's second map, in sectors: a flooded charnel round the great well, whose floor is the way out.
     The way: porch, rotunda, lamp room (Arc Caster), bone hall, gallery (moon key), dark wing, nest (skull key), well. -->
<Definitions>
  <TileDefinition name="OssuaryFlood" extends="Water" ceilingHeight="4" light="1.6" upperTexture="textures/ossuary.png"/>
  <TileDefinition name="OssuaryCauseway" extends="Walkway" ceilingHeight="4" light="1.5"
                  upperTexture="textures/ossuary.png"/>
  <TileDefinition name="OssuaryPassage" extends="Doorway" floorHeight="-1" ceilingHeight="1"/>
  <TileDefinition name="OssuaryGallery" extends="Flagstones" floorHeight="1" ceilingHeight="4"
                  wallTexture="textures/ossuary.png" upperTexture="textures/ossuary.png"/>
  <TileDefinition name="OssuaryDeck" extends="OssuaryCauseway" isSky="true" ceilingHeight="16" light="2.2"
                  floorTexture="textures/chequer.png" wallTexture="textures/mossy_ashlar.png"/>
  <TileDefinition name="OssuaryHall" extends="Charnel" ceilingHeight="4" light="1.2"/>
  <TileDefinition name="OssuaryLoculi" extends="Flagstones" floorHeight="1" ceilingHeight="3"/>
  <TileDefinition name="OssuaryDark" extends="Catacomb" light="0.45"/>

  <ActorDefinition name="MoonShaft">
    <Light color="150,190,255" intensity="1.6" radius="9" height="3"/>
  </ActorDefinition>

  <ActionDefinition name="OpenLoculi" extends="OpenDoor" message="A gate opens behind the loft"/>
  <ActionDefinition name="OpenNest" extends="OpenDoor" message="A gate opens, far to the north"/>
  <ActionDefinition name="RideTheWell" extends="Lift" message="The floor of the well rises">
    <Move to="start" offset="13" speed="0.55" wait="8" whenBlocked="wait"/>
  </ActionDefinition>

  <MapDefinition name="Ossuary" extends="UnderTheMoon" title="The Ossuary" music="music/crypt.ogg" next="Stacks"
                 ambientColor="160,205,225" ambientIntensity="0.26" sunIntensity="0.7" sunDirection="0.08,-0.1,-1">
    <Prologue>
      Nine centuries of wardens lie round the great well, sorted by bone. The fortress drinks from it, and prefers not
      to think about that.

      The well has a floor that rises. Its key went into the west wing, with the last man sent to see about the spiders.
    </Prologue>
    <Epilogue>
      The well lets you off behind a cupboard. The air is dry here, and smells of glue and candles.

      Somewhere among the shelves, a page turns by itself.
    </Epilogue>
    <Sectors>
      <!-- The rock from which the rooms are cut -->
      <Sector tile="BoneWall" points="0,0 84,0 84,76 0,76"/>
      <Sector tile="MossyWall" points="24,0 56,0 56,25 24,25"/>
      <Sector tile="NicheWall" points="24,25 65,25 65,61 24,61"/>
      <Sector tile="MossyWall" points="23,61 56,61 56,70 23,70"/>
      <!-- The way in: a landing, and steps down into the flood -->
      <Sector tile="NicheWall" points="35,2 45,2 45,7 35,7"/>
      <Sector tile="Flagstones" points="37,2 43,2 44,3 44,7 43,8 37,8 36,7 36,3" floorHeight="0.5" ceilingHeight="3"
              light="1.3"/>
      <Sector tile="Tapestry" points="38,1.75 42,1.75 42,2 38,2"/>
      <Sector tile="Flagstones" points="39.25,4 40.75,4 41.5,4.75 41.5,6.25 40.75,7 39.25,7 38.5,6.25 38.5,4.75"
              floorHeight="0.5" ceilingHeight="4" floorTexture="textures/chequer.png"
              upperTexture="textures/trim.png" light="1.6"/>
      <Sector tile="Pillar" points="37,7.5 38,7.5 38,8.5 37,8.5">
        <Part points="42,7.5 43,7.5 43,8.5 42,8.5"/>
      </Sector>
      <Sector tile="Stair" points="38,8 42,8 42,8.75 38,8.75" floorHeight="0.25" ceilingHeight="3"/>
      <Sector tile="Stair" points="38,8.75 42,8.75 42,9.5 38,9.5" floorHeight="0" ceilingHeight="3"/>
      <Sector tile="Stair" points="38,9.5 42,9.5 42,10.25 38,10.25" floorHeight="-0.25" ceilingHeight="3"/>
      <Sector tile="Stair" points="38,10.25 42,10.25 42,11 38,11" floorHeight="-0.5" ceilingHeight="3"/>
      <Sector tile="Stair" points="38,11 42,11 42,11.75 38,11.75" floorHeight="-0.75" ceilingHeight="3"/>
      <Sector tile="Stair" points="38,11.75 42,11.75 42,12.5 38,12.5" floorHeight="-1" ceilingHeight="3"/>
      <Sector tile="OssuaryFlood" points="33,12.5 47,12.5 49,14.5 49,20 47,22 33,22 31,20 31,14.5" ceilingHeight="3"/>
      <Sector tile="OssuaryFlood" points="39,15 41,15 42.5,16.5 42.5,18.5 41,20 39,20 37.5,18.5 37.5,16.5"
              ceilingHeight="6" isSky="true" light="2"/>
      <Sector tile="Walkway" points="31,14.5 33,14.5 33,20 31,20" ceilingHeight="3"/>
      <Sector tile="Walkway" points="47,14.5 49,14.5 49,20 47,20" ceilingHeight="3"/>
      <Sector tile="Pillar" points="35,15 36,15 36,16 35,16">
        <Part points="35,19 36,19 36,20 35,20"/>
        <Part points="44,15 45,15 45,16 44,16"/>
        <Part points="44,19 45,19 45,20 44,20"/>
      </Sector>
      <Sector tile="OssuaryPassage" points="38,22 42,22 42,23 38,23"/>
      <Sector tile="OssuaryPassage" points="39,23 41,23 41,26 39,26"/>
      <Sector tile="DoorTrack" points="38.75,24 41.25,24 41.25,24.25 38.75,24.25"/>
      <Sector tile="Door" points="39,24 41,24 41,24.25 39,24.25" floorHeight="-1" ceilingHeight="-1"/>
      <!-- Secret: the blue crack in the west wall -->
      <Sector tile="Catacomb" points="30,16 31,16 31,18 30,18" upperTexture="textures/mossy_ashlar.png"/>
      <Sector tile="SecretDoor" points="30.6875,16 30.9375,16 30.9375,18 30.6875,18" floorHeight="-1"
              ceilingHeight="-1"/>
      <Sector tile="Catacomb" points="27,14.5 29,14.5 30,15.5 30,18.5 29,19.5 27,19.5 26,18.5 26,15.5"
              isSecret="true"/>
      <!-- The rotunda: a gallery round the flood, and four causeways that pass under it -->
      <Sector tile="OssuaryGallery" points="34,26 46,26 54,34 54,46 46,54 34,54 26,46 26,34"/>
      <Sector tile="OssuaryFlood" points="35.5,29 44.5,29 51,35.5 51,44.5 44.5,51 35.5,51 29,44.5 29,35.5"/>
      <Sector tile="OssuaryCauseway" points="38,26 42,26 42,29 38,29">
        <Slab bottom="0.75" top="1" topTexture="textures/flagstones.png" sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="51,38 54,38 54,42 51,42">
        <Slab bottom="0.75" top="1" topTexture="textures/flagstones.png" sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="38,51 42,51 42,54 38,54">
        <Slab bottom="0.75" top="1" topTexture="textures/flagstones.png" sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="26,38 29,38 29,42 26,42">
        <Slab bottom="0.75" top="1" topTexture="textures/flagstones.png" sideTexture="textures/trim.png"/>
      </Sector>
      <Sector tile="Pillar" points="50.5,44 51.5,44 51.5,45 50.5,45">
        <Part points="44,50.5 45,50.5 45,51.5 44,51.5"/>
        <Part points="50.5,35 51.5,35 51.5,36 50.5,36"/>
        <Part points="44,28.5 45,28.5 45,29.5 44,29.5"/>
        <Part points="28.5,44 29.5,44 29.5,45 28.5,45"/>
        <Part points="35,50.5 36,50.5 36,51.5 35,51.5"/>
        <Part points="28.5,35 29.5,35 29.5,36 28.5,36"/>
        <Part points="35,28.5 36,28.5 36,29.5 35,29.5"/>
      </Sector>
      <!-- Over each causeway is a chamber that opens only on the well. The highest is the way out -->
      <Sector tile="OssuaryCauseway" points="45,38 51,38 51,42 45,42" ceilingHeight="6.5">
        <Slab bottom="4" top="4.5" topTexture="textures/flagstones.png" sideTexture="textures/ossuary.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="29,38 35,38 35,42 29,42" ceilingHeight="9">
        <Slab bottom="4" top="7" topTexture="textures/flagstones.png" sideTexture="textures/ossuary.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="38,29 42,29 42,35 38,35" ceilingHeight="11.5">
        <Slab bottom="4" top="9.5" topTexture="textures/flagstones.png" sideTexture="textures/ossuary.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="38,45 42,45 42,51 38,51" ceilingHeight="14">
        <Slab bottom="4" top="12" topTexture="textures/flagstones.png" sideTexture="textures/ossuary.png"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="39,50 41,50 41,51 39,51" ceilingHeight="14">
        <Slab bottom="4" top="12" topTexture="textures/flagstones.png" sideTexture="textures/ossuary.png"/>
        <Trigger on="cross" action="Exit" heights="11.5~14"/>
      </Sector>
      <Sector tile="OssuaryCauseway" points="38,45 42,45 42,45.5 38,45.5" floorHeight="12" ceilingHeight="14"
              wallTexture="textures/stained_glass.png"/>
      <!-- The well. Its floor is a lift, which the skull key starts; it comes back for whoever steps off -->
      <Sector tile="OssuaryDeck" points="38,35 42,35 45,38 45,42 42,45 38,45 35,42 35,38" tag="Well"/>
      <Sector tile="OssuaryDeck" points="38,38 42,38 42,42 38,42" floorTexture="textures/rune_circle.png" tag="Well">
        <Trigger on="cross" action="RideTheWell" target="Well" key="SkullKey" repeats="true"/>
      </Sector>
      <Sector tile="Pillar" points="42,45 42.75,44.25 43.25,44.75 42,46">
        <Part points="45,42 46,42 44.75,43.25 44.25,42.75"/>
        <Part points="42,35 42.75,35.75 43.25,35.25 42,34"/>
        <Part points="45,38 46,38 44.75,36.75 44.25,37.25"/>
        <Part points="38,45 37.25,44.25 36.75,44.75 38,46"/>
        <Part points="35,42 34,42 35.25,43.25 35.75,42.75"/>
        <Part points="38,35 37.25,35.75 36.75,35.25 38,34"/>
        <Part points="35,38 34,38 35.25,36.75 35.75,37.25"/>
      </Sector>
      <!-- Secret: a leap from the gallery to a tomb that stands in the flood -->
      <Sector tile="OssuaryGallery" points="45.25,32.75 46.75,32.75 46.75,34.25 45.25,34.25" floorHeight="0.75"
              floorTexture="textures/slab.png" wallTexture="textures/tomb.png" isSecret="true"/>
      <!-- The lamp room, where one Wisp keeps the Arc Caster -->
      <Sector tile="OssuaryPassage" points="54,39 58,39 58,41 54,41"/>
      <Sector tile="DoorTrack" points="56,38.75 56.25,38.75 56.25,41.25 56,41.25"/>
      <Sector tile="Door" points="56,39 56.25,39 56.25,41 56,41" floorHeight="-1" ceilingHeight="-1"/>
      <Sector tile="Catacomb" points="60,36.5 63,36.5 65,38.5 65,41.5 63,43.5 60,43.5 58,41.5 58,38.5"
              ceilingHeight="2.5" light="0.5" floorTexture="textures/chequer.png"/>
      <Sector tile="Catacomb" points="61,39 62,39 62.5,39.5 62.5,40.5 62,41 61,41 60.5,40.5 60.5,39.5"
              floorHeight="-0.75" ceilingHeight="3.5" floorTexture="textures/slab.png" light="1.2"
              upperTexture="textures/trim.png"/>
      <Sector tile="OssuaryPassage" points="65,39 68,39 68,41 65,41"/>
      <Sector tile="DoorTrack" points="66,38.75 66.25,38.75 66.25,41.25 66,41.25"/>
      <Sector tile="Door" points="66,39 66.25,39 66.25,41 66,41" floorHeight="-1" ceilingHeight="-1"/>
      <!-- The bone hall: a channel, stacks of bones, and a loft on two posts -->
      <Sector tile="OssuaryHall" points="70,28 79,28 81,30 81,51 79,53 70,53 68,51 68,30"/>
      <Sector tile="OssuaryFlood" points="73,28 76,28 76,53 73,53" ceilingHeight="5" floorScroll="0,-0.4"/>
      <Sector tile="OssuaryFlood" points="73,32 76,32 76,43 73,43" ceilingHeight="7" isSky="true" light="2"
              floorScroll="0,-0.4"/>
      <Sector tile="BoneWall" points="70.625,31.25 71.375,31.25 71.75,31.625 71.75,32.375 71.375,32.75 70.625,32.75 70.25,32.375 70.25,31.625">
        <Part points="70.625,35.75 71.375,35.75 71.75,36.125 71.75,36.875 71.375,37.25 70.625,37.25 70.25,36.875 70.25,36.125"/>
        <Part points="70.625,42.75 71.375,42.75 71.75,43.125 71.75,43.875 71.375,44.25 70.625,44.25 70.25,43.875 70.25,43.125"/>
        <Part points="77.625,31.25 78.375,31.25 78.75,31.625 78.75,32.375 78.375,32.75 77.625,32.75 77.25,32.375 77.25,31.625"/>
        <Part points="77.625,35.75 78.375,35.75 78.75,36.125 78.75,36.875 78.375,37.25 77.625,37.25 77.25,36.875 77.25,36.125"/>
        <Part points="77.625,42.75 78.375,42.75 78.75,43.125 78.75,43.875 78.375,44.25 77.625,44.25 77.25,43.875 77.25,43.125"/>
      </Sector>
      <Sector tile="OssuaryHall" points="79.5,33 81,33 81,35.5 79.5,35.5" floorHeight="-0.5"
              floorTexture="textures/slab.png" wallTexture="textures/tomb.png">
        <Part points="79.5,38 81,38 81,42 79.5,42"/>
        <Part points="68,33 69,33 69,35.5 68,35.5"/>
      </Sector>
      <!-- Secret: the channel drains through a gap that takes a crouch -->
      <Sector tile="OssuaryFlood" points="73.75,26 75.25,26 75.25,28 73.75,28" ceilingHeight="-0.625"
              floorScroll="0,-0.4"/>
      <Sector tile="OssuaryFlood" points="73,22 76,22 77,23 77,25 76,26 73,26 72,25 72,23" ceilingHeight="1"
              isSecret="true"/>
      <!-- The lever in the hall opens the stair to the loculi, which lead to the gallery -->
      <Sector tile="Lever" points="81,30 81.25,30 81.25,31 81,31" floorHeight="0" ceilingHeight="0"
              upperTexture="textures/ossuary.png">
        <Trigger on="use" action="OpenLoculi" target="Loculi"/>
      </Sector>
      <Sector tile="OssuaryPassage" points="70,53 72,53 72,54.5 70,54.5"/>
      <Sector tile="DoorTrack" points="69.75,53.5 72.25,53.5 72.25,53.75 69.75,53.75"/>
      <Sector tile="Shutter" points="70,53.5 72,53.5 72,53.75 70,53.75" floorHeight="-1" ceilingHeight="-1"
              tag="Loculi"/>
      <Sector tile="Shutter" points="70,27.75 72,27.75 72,28 70,28" floorHeight="-1" ceilingHeight="-1"
              upperTexture="textures/niches.png" tag="Loculi">
        <Part points="81,44 81.25,44 81.25,47 81,47"/>
      </Sector>
      <Sector tile="Catacomb" points="67,24 71.5,24 71.5,27.75 67,27.75">
        <Part points="81.25,43 83.75,43 83.75,48 81.25,48"/>
      </Sector>
      <Sector tile="Catacomb" points="69,54.5 72,54.5 72,59 69,59" ceilingHeight="3"/>
      <Sector tile="Stair" points="68.25,56 69,56 69,59 68.25,59" floorHeight="-0.75" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="67.5,56 68.25,56 68.25,59 67.5,59" floorHeight="-0.5" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="66.75,56 67.5,56 67.5,59 66.75,59" floorHeight="-0.25" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="66,56 66.75,56 66.75,59 66,59" floorHeight="0" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="65.25,56 66,56 66,59 65.25,59" floorHeight="0.25" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="64.5,56 65.25,56 65.25,59 64.5,59" floorHeight="0.5" ceilingHeight="3.5"/>
      <Sector tile="Stair" points="63.75,56 64.5,56 64.5,59 63.75,59" floorHeight="0.75" ceilingHeight="3.5"/>
      <Sector tile="OssuaryLoculi" points="63.75,56 63.75,59 62,60 51,60 49,58 49,51 52,48 54,50 54,53 62,53 62,56"/>
      <Sector tile="OssuaryLoculi" points="52,55.5 61,55.5 61,57.5 52,57.5" ceilingHeight="4.5"
              floorTexture="textures/carpet.png" light="1.4" upperTexture="textures/trim.png"/>
      <Sector tile="Pillar" points="54.125,54.375 54.875,54.375 54.875,55.125 54.125,55.125">
        <Part points="54.125,57.875 54.875,57.875 54.875,58.625 54.125,58.625"/>
        <Part points="58.125,54.375 58.875,54.375 58.875,55.125 58.125,55.125"/>
        <Part points="58.125,57.875 58.875,57.875 58.875,58.625 58.125,58.625"/>
      </Sector>
      <!-- Taking the moon key opens two tombs on the gallery -->
      <Sector tile="OssuaryGallery" points="28.5,31.5 31.5,28.5 35,32.5 32.5,35" floorTexture="textures/slab.png"
              light="1.6">
        <Trigger on="cross" action="OpenDoor" target="GalleryTombs" delay="0.5"/>
      </Sector>
      <Sector tile="Shutter" points="25.75,43 26,43 26,46 25.75,46" floorHeight="1" ceilingHeight="1"
              upperTexture="textures/ossuary.png" tag="GalleryTombs">
        <Part points="43,25.75 46,25.75 46,26 43,26"/>
      </Sector>
      <Sector tile="OssuaryLoculi" points="23,43 25.75,43 25.75,47 23,47">
        <Part points="43,23 47,23 47,25.75 43,25.75"/>
      </Sector>
      <!-- The moon door, and one Spider in the room behind it -->
      <Sector tile="OssuaryPassage" points="22,39 26,39 26,41 22,41"/>
      <Sector tile="DoorTrack" points="25,38.75 25.25,38.75 25.25,41.25 25,41.25"/>
      <Sector tile="MoonDoor" points="25,39 25.25,39 25.25,41 25,41" floorHeight="-1" ceilingHeight="-1"/>
      <Sector tile="NicheWall" points="15,36 23,36 23,39 15,39"/>
      <Sector tile="NicheWall" points="15,41 22.5,41 22.5,45 15,45"/>
      <Sector tile="OssuaryDark" points="17.5,36 20.5,36 22,37.5 22,42.5 20.5,44 17.5,44 16,42.5 16,37.5" light="0.8"
              ceilingHeight="2"/>
      <Sector tile="OssuaryDark" points="18.25,38.5 19.75,38.5 20.5,39.25 20.5,40.75 19.75,41.5 18.25,41.5 17.5,40.75 17.5,39.25"
              floorHeight="-1.25" ceilingHeight="6" floorTexture="textures/water_0.png" isSky="true" light="1.8"/>
      <Sector tile="OssuaryDark" points="13,39 16,39 16,41 13,41"/>
      <Sector tile="DoorTrack" points="14.5,38.75 14.75,38.75 14.75,41.25 14.5,41.25"/>
      <Sector tile="Shutter" points="14.5,39 14.75,39 14.75,41 14.5,41" floorHeight="-1" ceilingHeight="-1"
              upperTexture="textures/door.png">
        <Trigger on="use" action="OpenDoor"/>
      </Sector>
      <!-- The dark wing: a net of passages. Its lever is at the south end, and the gate that it opens at the north -->
      <Sector tile="OssuaryDark" points="2,20 12,20 13,21 13,57 12,58 2,58 1,57 1,21"/>
      <Sector tile="BoneWall" points="3.5,30.5 6,30.5 6,36 3.5,36">
        <Part points="8.5,30.5 13,30.5 13,36 8.5,36"/>
        <Part points="1,38.5 4,38.5 4,42 1,42"/>
        <Part points="3.5,46.5 10.5,46.5 10.5,48.5 3.5,48.5"/>
        <Part points="8.5,51 13,51 13,55 8.5,55"/>
      </Sector>
      <Sector tile="NicheWall" points="6.5,38.5 10.5,38.5 10.5,44 6.5,44">
        <Part points="3.5,24 10.5,24 10.5,28 3.5,28"/>
        <Part points="3.5,51 6,51 6,55 3.5,55"/>
      </Sector>
      <Sector tile="OssuaryDark" points="1.75,21.25 2.75,21.25 3.5,22 3.5,23 2.75,23.75 1.75,23.75 1,23 1,22"
              ceilingHeight="5" isSky="true" light="1.1">
        <Part points="11.25,44 12.25,44 13,44.75 13,45.75 12.25,46.5 11.25,46.5 10.5,45.75 10.5,44.75"/>
      </Sector>
      <Sector tile="OssuaryDark" points="1,28 13,28 13,30.5 1,30.5" floorHeight="-1.25"
              floorTexture="textures/water_0.png">
        <Part points="1,48.5 13,48.5 13,51 1,51"/>
      </Sector>
      <Sector tile="OssuaryDark" points="6,18 8,18 8,20 6,20"/>
      <Sector tile="OssuaryDark" points="5,10 9,10 11,12 11,16 9,18 5,18 3,16 3,12" ceilingHeight="3" light="0.6"
              floorTexture="textures/chequer.png"/>
      <Sector tile="Lever" points="6,9.75 7,9.75 7,10 6,10" floorHeight="0" ceilingHeight="0"
              upperTexture="textures/ossuary.png">
        <Trigger on="use" action="OpenNest" target="Nest"/>
      </Sector>
      <Sector tile="Shutter" points="2.75,13 3,13 3,15 2.75,15" floorHeight="-1" ceilingHeight="-1"
              upperTexture="textures/niches.png" tag="Nest"/>
      <Sector tile="OssuaryDark" points="0.25,12 2.75,12 2.75,16 0.25,16"/>
      <!-- A shortcut from the lever, bricked up where it meets the first room -->
      <Sector tile="OssuaryDark" points="11,13 17,13 20,16 20,36 18,36 18,17 16,15 11,15"
              floorTexture="textures/cobbles.png"/>
      <!-- The nest. Taking the skull key opens its walls, and the drain that leads back to the well -->
      <Sector tile="OssuaryDark" points="6,58 8,58 8,61 6,61"/>
      <Sector tile="DoorTrack" points="5.75,59 8.25,59 8.25,59.25 5.75,59.25"/>
      <Sector tile="Shutter" points="6,59 8,59 8,59.25 6,59.25" floorHeight="-1" ceilingHeight="-1" tag="Nest"/>
      <Sector tile="OssuaryDark" points="6,61 16,61 19,64 19,70 16,73 6,73 3,70 3,64" ceilingHeight="4" light="0.6"/>
      <Sector tile="OssuaryDark" points="9,63.5 14,63.5 16,65.5 16,68.5 14,70.5 9,70.5 7,68.5 7,65.5"
              floorHeight="-1.25" ceilingHeight="5" floorTexture="textures/water_0.png" light="0.8"/>
      <Sector tile="OssuaryDark" points="10.75,65.5 12.25,65.5 13,66.25 13,67.75 12.25,68.5 10.75,68.5 10,67.75 10,66.25"
              ceilingHeight="5" floorTexture="textures/slab.png" light="1.4">
        <Trigger on="cross" action="OpenDoor" target="Brood" delay="0.5"/>
      </Sector>
      <Sector tile="Pillar" points="7,63.5 8,63.5 8,64.5 7,64.5">
        <Part points="7,69.5 8,69.5 8,70.5 7,70.5"/>
        <Part points="15,63.5 16,63.5 16,64.5 15,64.5"/>
        <Part points="15,69.5 16,69.5 16,70.5 15,70.5"/>
      </Sector>
      <Sector tile="Shutter" points="2.75,65 3,65 3,69 2.75,69" floorHeight="-1" ceilingHeight="-1" tag="Brood"
              upperTexture="textures/iron_plates.png">
        <Part points="9,73 13,73 13,73.25 9,73.25"/>
        <Part points="19,66 19.25,66 19.25,68 19,68"/>
        <Part points="39,55 41,55 41,55.25 39,55.25"/>
      </Sector>
      <Sector tile="OssuaryDark" points="0.25,64 2.75,64 2.75,70 0.25,70">
        <Part points="8,73.25 14,73.25 14,75.75 8,75.75"/>
      </Sector>
      <Sector tile="OssuaryFlood" points="19.25,66 22,66 24,63 36,63 38,61 38,57 42,57 42,64 39,68 19.25,68"
              ceilingHeight="2" floorScroll="0.4,0"/>
      <Sector tile="Pillar" points="26.625,65.125 27.375,65.125 27.375,65.875 26.625,65.875">
        <Part points="30.625,65.125 31.375,65.125 31.375,65.875 30.625,65.875"/>
        <Part points="34.625,65.125 35.375,65.125 35.375,65.875 34.625,65.875"/>
      </Sector>
      <Sector tile="OssuaryPassage" points="39,55.25 41,55.25 41,57 39,57">
        <Part points="39,54 41,54 41,55 39,55"/>
      </Sector>
    </Sectors>
    <Lines>
      <!-- The way out -->
      <Line from="39,51" to="41,51" upperTexture="textures/exit_0.png" align="pegged"/>
      <!-- These doors stand on odd coordinates, so their pictures are moved by a tile -->
      <Line from="30.9375,16" to="30.9375,18" offset="0,1"/>
      <Line from="39,24" to="41,24" offset="1,1"/>
      <Line from="39,24.25" to="41,24.25" offset="1,1"/>
      <Line from="56,39" to="56,41" offset="1,1"/>
      <Line from="56.25,39" to="56.25,41" offset="1,1"/>
      <Line from="66,39" to="66,41" offset="1,1"/>
      <Line from="66.25,39" to="66.25,41" offset="1,1"/>
      <Line from="25,39" to="25,41" offset="1,1"/>
      <Line from="25.25,39" to="25.25,41" offset="1,1"/>
      <Line from="14.5,39" to="14.5,41" offset="1,1"/>
      <Line from="14.75,39" to="14.75,41" offset="1,1"/>
    </Lines>
    <Volumes>
      <!-- The loft, its two posts, and the stone that is stacked on it -->
      <Volume from="71.25,46.75,1" to="77.75,51.5,1.25" material="Wood"/>
      <Volume from="71.5625,46.875,-1" to="71.9375,47.25,1" material="Wood"/>
      <Volume from="77.0625,46.875,-1" to="77.4375,47.25,1" material="Wood"/>
      <Volume from="71.5,50.5,1.25" to="77.5,51.5,2"/>
      <!-- The shortcut's bricks -->
      <Volume from="18,35.5,-1" to="20,36,1"/>
      <Volume from="11.5,13,-1" to="12,15,1"/>
    </Volumes>
    <!-- Those who are walled up keep trying these, and so come out once they can -->
    <Routes>
      <Route group="Sorters">
        <Waypoint position="77,34,-1" wait="3"/>
      </Route>
      <Route group="Mourners">
        <Waypoint position="32,32,1" wait="3"/>
      </Route>
    </Routes>
    <SpawnInfos>
      <!-- The landing, and the flooded porch -->
      <SpawnInfo actor="SpawnPoint" position="40,3.4,0.5" orientation="90,0,0"/>
      <SpawnInfo actor="ScattergunPickup" position="40,5.8,0.5"/>
      <SpawnInfo actor="ShellBelt" position="42.8,5,0.5"/>
      <SpawnInfo actor="BulletBox" position="37.2,5,0.5"/>
      <SpawnInfo actor="BulletBox" position="48.2,17.3,-1"/>
      <SpawnInfo actor="Candelabrum" position="37.2,6.7,0.5"/>
      <SpawnInfo actor="Candelabrum" position="42.8,6.7,0.5"/>
      <SpawnInfo actor="Gargoyle" position="37.4,13,-1.25"/>
      <SpawnInfo actor="Gargoyle" position="42.6,13,-1.25"/>
      <SpawnInfo actor="BonePile" position="40.9,6.3,0.5"/>
      <SpawnInfo actor="Urn" position="36.5,3.4,0.5"/>
      <SpawnInfo actor="Urn" position="43.5,3.4,0.5"/>
      <SpawnInfo actor="Demon" position="37,20.5,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="43,20.5,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="34,17.4,-1.25" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="46,17.4,-1.25" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="40,21,-1.25" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48,19,-1" orientation="220,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="32,19,-1" orientation="320,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="48,16.4,-1" orientation="190,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Statue" position="40,17.5,-1.25"/>
      <SpawnInfo actor="Torch" position="38.4,22.5,-1"/>
      <SpawnInfo actor="Torch" position="48.5,15.2,-1"/>
      <SpawnInfo actor="GhostLamp" position="31.5,15.2,-1"/>
      <SpawnInfo actor="BonePile" position="48,16,-1"/>
      <SpawnInfo actor="BonePile" position="32.2,19.6,-1"/>
      <SpawnInfo actor="Drips" position="40,17,-1.25"/>
      <SpawnInfo actor="ShellBelt" position="41.4,22.5,-1"/>
      <SpawnInfo actor="Helm" position="38.8,22.5,-1"/>
      <!-- Secret: the blue crack -->
      <SpawnInfo actor="Candles" position="26.8,17,-1"/>
      <SpawnInfo actor="Helm" position="28,17.6,-1"/>
      <SpawnInfo actor="ShellBelt" position="28,16.3,-1"/>
      <!-- The rotunda -->
      <SpawnInfo actor="Cultist" position="43,52,1" orientation="260,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="52,45.6,1" orientation="220,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="28,45.6,1" orientation="320,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="34,51,1" orientation="290,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="52,33.6,1" orientation="170,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="28,36.6,1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="47,51,1" orientation="230,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="49.6,49,1" orientation="220,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="30.4,49,1" orientation="320,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="34,45,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="46,45,-1.25" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="47.5,40,-1" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="32,40,-1" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="40,48.4,-1" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="36,48.6,-1.25" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Brazier" position="29.6,41.6,-1"/>
      <SpawnInfo actor="Brazier" position="50.4,38.4,-1"/>
      <SpawnInfo actor="Brazier" position="48.6,50,1"/>
      <SpawnInfo actor="Brazier" position="31.4,50,1"/>
      <SpawnInfo actor="Brazier" position="50,31.4,1"/>
      <SpawnInfo actor="Torch" position="38.4,26.6,1"/>
      <SpawnInfo actor="Gargoyle" position="37,51.4,1"/>
      <SpawnInfo actor="Gargoyle" position="43,28.6,1"/>
      <SpawnInfo actor="Gargoyle" position="28.6,37,1"/>
      <SpawnInfo actor="Gargoyle" position="51.4,43,1"/>
      <SpawnInfo actor="ChainHook" position="33,36.4,-1.25"/>
      <SpawnInfo actor="ChainHook" position="47,43.6,-1.25"/>
      <SpawnInfo actor="ChainHook" position="36.4,47,-1.25"/>
      <SpawnInfo actor="Gibbet" position="43.8,46.8,-1.25"/>
      <SpawnInfo actor="Gibbet" position="36.2,33.2,-1.25"/>
      <SpawnInfo actor="BonePile" position="41.2,31,-1"/>
      <SpawnInfo actor="BonePile" position="33,38.6,-1"/>
      <SpawnInfo actor="BonePile" position="48,41.3,-1"/>
      <SpawnInfo actor="MoonShaft" position="40,40,-1"/>
      <SpawnInfo actor="Drips" position="33,44,-1.25"/>
      <SpawnInfo actor="Drips" position="47,36,-1.25"/>
      <SpawnInfo actor="ShellBelt" position="38.6,47,-1"/>
      <SpawnInfo actor="ShellBelt" position="47,38.6,-1"/>
      <SpawnInfo actor="BulletBox" position="33,41.4,-1"/>
      <SpawnInfo actor="BulletBox" position="41.4,33,-1"/>
      <SpawnInfo actor="HealthVial" position="38.6,53,-1"/>
      <SpawnInfo actor="HealthVial" position="41.4,53,-1"/>
      <!-- Secret: the tomb in the flood -->
      <SpawnInfo actor="Cuirass" position="46,33.5,0.75"/>
      <!-- The lamp room: one Wisp -->
      <SpawnInfo actor="Wisp" position="63.4,41.4,-1" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="ArcCasterPickup" position="61.5,40,-0.75"/>
      <SpawnInfo actor="Statue" position="61.5,42.9,-1"/>
      <SpawnInfo actor="Statue" position="61.5,37.1,-1"/>
      <SpawnInfo actor="Candles" position="59.4,42,-1"/>
      <SpawnInfo actor="Candles" position="63.6,38,-1"/>
      <SpawnInfo actor="ChargeJar" position="64,41.2,-1"/>
      <!-- The bone hall -->
      <SpawnInfo actor="Wisp" position="74,36,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="75,38,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="74.5,41,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="77,40,-1" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="79,37,-1" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="76,33,-1" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="74,44,-1.25" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="79,42.6,-1" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="72,30,-1" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="78,30,-1" orientation="180,0,0" skills="5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="72.4,50.6,-1" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="76.6,50.6,-1" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="74.5,50.8,-1.25" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="72.4,49.4,-1" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="74.5,49.6,-1.25" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="76.6,49.4,-1" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="73.5,48.6,-1.25" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="75.5,48.6,-1.25" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="80.2,40,-0.5" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="80.2,34,-0.5" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="PowderKeg" position="71.75,46.65,-1"/>
      <SpawnInfo actor="PowderKeg" position="77.25,46.65,-1"/>
      <SpawnInfo actor="Brazier" position="68.8,42.4,-1"/>
      <SpawnInfo actor="Brazier" position="79.4,31.6,-1"/>
      <SpawnInfo actor="Brazier" position="72.4,28.8,-1"/>
      <SpawnInfo actor="Brazier" position="79.6,50.4,-1"/>
      <SpawnInfo actor="Brazier" position="69.4,51,-1"/>
      <SpawnInfo actor="Gibbet" position="71,40,-1"/>
      <SpawnInfo actor="Gibbet" position="78,46,-1"/>
      <SpawnInfo actor="BonePile" position="69.4,30.6,-1"/>
      <SpawnInfo actor="BonePile" position="77,34.4,-1"/>
      <SpawnInfo actor="BonePile" position="72,45,-1"/>
      <SpawnInfo actor="BonePile" position="80.2,38.7,-0.5"/>
      <SpawnInfo actor="Drips" position="74.5,36,-1.25"/>
      <SpawnInfo actor="ChargeJar" position="68.5,34,-0.5"/>
      <SpawnInfo actor="ChargeJar" position="80.3,41.3,-0.5"/>
      <SpawnInfo actor="ShellBelt" position="78.6,28.8,-1"/>
      <SpawnInfo actor="ShellBelt" position="69,45,-1"/>
      <SpawnInfo actor="HealthFlask" position="69,38,-1"/>
      <SpawnInfo actor="Wisp" position="69,26,-1" orientation="90,0,0" group="Sorters"/>
      <SpawnInfo actor="Wisp" position="70.5,25.4,-1" orientation="90,0,0" group="Sorters"/>
      <SpawnInfo actor="Wisp" position="68,25,-1" orientation="90,0,0" skills="3~5" group="Sorters"/>
      <SpawnInfo actor="Wisp" position="82.5,44,-1" orientation="180,0,0" group="Sorters"/>
      <SpawnInfo actor="Wisp" position="82.5,47,-1" orientation="180,0,0" skills="2~5" group="Sorters"/>
      <SpawnInfo actor="Demon" position="70.6,26.8,-1" orientation="90,0,0" group="Sorters"/>
      <SpawnInfo actor="Demon" position="82.5,45.5,-1" orientation="180,0,0" group="Sorters"/>
      <SpawnInfo actor="Demon" position="68.4,26.8,-1" orientation="90,0,0" skills="4~5" group="Sorters"/>
      <!-- Secret: the drain -->
      <SpawnInfo actor="GhostLamp" position="74.5,22.8,-1.25"/>
      <SpawnInfo actor="ChargeJar" position="73.2,24,-1.25"/>
      <SpawnInfo actor="ChargeJar" position="75.8,24,-1.25"/>
      <SpawnInfo actor="HealthFlask" position="74.5,24,-1.25"/>
      <!-- The loculi and the gallery -->
      <SpawnInfo actor="Cultist" position="56.5,58.8,1" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="52,56.5,1" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="56.5,54,1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50.4,53,1" orientation="60,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="52.4,54.6,1" orientation="20,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50,57,1" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="60,56.5,1" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="57,56.5,1" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="51,58,1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="54,56.5,1" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="53,59,1" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Torch" position="71.5,58.5,-1"/>
      <SpawnInfo actor="Candelabrum" position="61,53.6,1"/>
      <SpawnInfo actor="Candelabrum" position="52.6,59.4,1"/>
      <SpawnInfo actor="Urn" position="56.5,53.5,1"/>
      <SpawnInfo actor="Urn" position="57.2,53.5,1"/>
      <SpawnInfo actor="Urn" position="60.6,59.5,1"/>
      <SpawnInfo actor="Urn" position="49.5,56,1"/>
      <SpawnInfo actor="ShellBelt" position="55.6,59.3,1"/>
      <SpawnInfo actor="ShellBelt" position="52.8,42,1"/>
      <SpawnInfo actor="BulletBox" position="53.4,50.4,1"/>
      <SpawnInfo actor="BulletBox" position="40,52.8,1"/>
      <SpawnInfo actor="HealthVial" position="49.7,54,1"/>
      <SpawnInfo actor="HealthVial" position="49.7,55,1"/>
      <SpawnInfo actor="Helm" position="27.2,40,1"/>
      <SpawnInfo actor="MoonKeyPickup" position="33,33,1"/>
      <SpawnInfo actor="ChargeJar" position="30.6,30.6,1"/>
      <SpawnInfo actor="Wisp" position="24,44,1" group="Mourners"/>
      <SpawnInfo actor="Wisp" position="24,46,1" group="Mourners"/>
      <SpawnInfo actor="Wisp" position="25,45,1" skills="3~5" group="Mourners"/>
      <SpawnInfo actor="Wisp" position="44,24,1" orientation="90,0,0" group="Mourners"/>
      <SpawnInfo actor="Wisp" position="46,24,1" orientation="90,0,0" skills="2~5" group="Mourners"/>
      <SpawnInfo actor="Wisp" position="45,25,1" orientation="90,0,0" skills="4~5" group="Mourners"/>
      <SpawnInfo actor="Demon" position="24.6,44.9,1" skills="2~5" group="Mourners"/>
      <SpawnInfo actor="Demon" position="45,24,1" orientation="90,0,0" group="Mourners"/>
      <!-- The first Spider -->
      <SpawnInfo actor="Spider" position="18,41,-1.25" orientation="300,0,0"/>
      <SpawnInfo actor="Gibbet" position="17.4,38.4,-1"/>
      <SpawnInfo actor="Gibbet" position="20.6,42,-1"/>
      <SpawnInfo actor="Urn" position="16.5,38,-1"/>
      <SpawnInfo actor="Urn" position="21.4,41.9,-1"/>
      <SpawnInfo actor="Candles" position="21,37.6,-1"/>
      <SpawnInfo actor="BonePile" position="17.2,38,-1"/>
      <SpawnInfo actor="BonePile" position="19.6,43,-1"/>
      <SpawnInfo actor="ShellBelt" position="20,43.2,-1"/>
      <SpawnInfo actor="HealthFlask" position="16.8,41.6,-1"/>
      <!-- The dark wing. Blue lamps lead to the lever, and the Spiders search for you -->
      <SpawnInfo actor="Spider" position="2.2,33,-1"/>
      <SpawnInfo actor="Spider" position="7,22,-1"/>
      <SpawnInfo actor="Spider" position="11.8,46,-1"/>
      <SpawnInfo actor="Spider" position="2.2,53,-1"/>
      <SpawnInfo actor="Spider" position="7.2,56.6,-1" skills="2~5"/>
      <SpawnInfo actor="Spider" position="11.8,26,-1" skills="2~5"/>
      <SpawnInfo actor="Spider" position="5.2,43,-1" skills="3~5"/>
      <SpawnInfo actor="Spider" position="7.2,50,-1.25" skills="3~5"/>
      <SpawnInfo actor="Spider" position="2.2,25,-1" skills="3~5"/>
      <SpawnInfo actor="Spider" position="7.2,33,-1" skills="5"/>
      <SpawnInfo actor="GhostLamp" position="6.4,36.4,-1"/>
      <SpawnInfo actor="GhostLamp" position="1.5,27.5,-1"/>
      <SpawnInfo actor="GhostLamp" position="8.4,20.4,-1"/>
      <SpawnInfo actor="GhostLamp" position="8,10.6,-1"/>
      <SpawnInfo actor="Candles" position="5.4,57.5,-1"/>
      <SpawnInfo actor="Candles" position="12.5,48,-1"/>
      <SpawnInfo actor="BonePile" position="11.6,37,-1"/>
      <SpawnInfo actor="BonePile" position="5,45.4,-1"/>
      <SpawnInfo actor="BonePile" position="7.2,31.4,-1"/>
      <SpawnInfo actor="BonePile" position="2,22,-1"/>
      <SpawnInfo actor="BonePile" position="11.8,56.4,-1"/>
      <SpawnInfo actor="BonePile" position="2,47,-1"/>
      <SpawnInfo actor="Urn" position="12.7,42,-1"/>
      <SpawnInfo actor="Urn" position="1.3,31,-1"/>
      <SpawnInfo actor="Urn" position="6.3,54,-1"/>
      <SpawnInfo actor="Urn" position="12.7,24,-1"/>
      <SpawnInfo actor="Statue" position="1.6,45.4,-1"/>
      <SpawnInfo actor="Statue" position="12.2,21,-1"/>
      <SpawnInfo actor="Drips" position="7,29,-1.25"/>
      <SpawnInfo actor="Drips" position="7,50,-1.25"/>
      <SpawnInfo actor="Wind" position="5,40,-1"/>
      <SpawnInfo actor="ShellBelt" position="1.8,37.4,-1"/>
      <SpawnInfo actor="ShellBelt" position="11.6,22,-1"/>
      <SpawnInfo actor="ShellBelt" position="1.8,56.4,-1"/>
      <SpawnInfo actor="ChargeJar" position="1.8,43,-1"/>
      <SpawnInfo actor="ChargeJar" position="9.6,12.4,-1"/>
      <SpawnInfo actor="BulletBox" position="12,57,-1"/>
      <SpawnInfo actor="HealthFlask" position="5,37.4,-1"/>
      <SpawnInfo actor="HealthVial" position="12.2,29,-1.25"/>
      <SpawnInfo actor="HealthVial" position="4.4,12.4,-1"/>
      <SpawnInfo actor="HealthVial" position="4.4,15.6,-1"/>
      <SpawnInfo actor="Cultist" position="5.6,11.6,-1" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="9.4,14,-1" orientation="90,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="4.6,14.4,-1" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Statue" position="7,14,-1"/>
      <SpawnInfo actor="Spider" position="1.4,13,-1"/>
      <SpawnInfo actor="Spider" position="1.4,15,-1" skills="3~5"/>
      <SpawnInfo actor="Wisp" position="1.4,14,-1"/>
      <SpawnInfo actor="Wisp" position="2.2,12.6,-1" skills="2~5"/>
      <SpawnInfo actor="Candles" position="19,33.6,-1"/>
      <SpawnInfo actor="Candles" position="17,14,-1"/>
      <SpawnInfo actor="ShellBelt" position="19,25,-1"/>
      <!-- The nest -->
      <SpawnInfo actor="SkullKeyPickup" position="11.5,67,-1"/>
      <SpawnInfo actor="Spider" position="15,67,-1.25"/>
      <SpawnInfo actor="Spider" position="10,71.6,-1" skills="2~5"/>
      <SpawnInfo actor="Spider" position="17.4,65,-1" skills="3~5"/>
      <SpawnInfo actor="Cultist" position="6,70,-1" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="16.6,68,-1" orientation="270,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="11.5,72,-1" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="12,69.4,-1.25" orientation="250,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="14,65,-1.25" orientation="250,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Gibbet" position="9.4,65,-1.25"/>
      <SpawnInfo actor="Gibbet" position="13.6,69,-1.25"/>
      <SpawnInfo actor="Gibbet" position="9.4,69,-1.25"/>
      <SpawnInfo actor="Gibbet" position="13.6,65,-1.25"/>
      <SpawnInfo actor="GhostLamp" position="18.4,68.8,-1"/>
      <SpawnInfo actor="GhostLamp" position="5,71,-1"/>
      <SpawnInfo actor="BonePile" position="5,64,-1"/>
      <SpawnInfo actor="BonePile" position="13,62,-1"/>
      <SpawnInfo actor="BonePile" position="17,70.6,-1"/>
      <SpawnInfo actor="BonePile" position="4,67,-1"/>
      <SpawnInfo actor="ShellBelt" position="10,61.8,-1"/>
      <SpawnInfo actor="ShellBelt" position="14.6,72.2,-1"/>
      <SpawnInfo actor="ChargeJar" position="17.6,64.6,-1"/>
      <SpawnInfo actor="HealthFlask" position="5.4,70,-1"/>
      <SpawnInfo actor="Spider" position="1.4,65.6,-1"/>
      <SpawnInfo actor="Spider" position="1.4,68.4,-1" skills="2~5"/>
      <SpawnInfo actor="Spider" position="10,74.5,-1" orientation="270,0,0"/>
      <SpawnInfo actor="Spider" position="12,74.5,-1" orientation="270,0,0" skills="3~5"/>
      <SpawnInfo actor="Spider" position="1.4,67,-1" skills="5"/>
      <SpawnInfo actor="Wisp" position="8.8,74.5,-1" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="11,75.2,-1" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="13.2,74.5,-1" orientation="270,0,0" skills="4~5"/>
      <!-- The drain -->
      <SpawnInfo actor="Demon" position="25,66.6,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="29,64.2,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="33,66.8,-1.25" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="37,64,-1.25" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="40,60,-1.25" orientation="90,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="39.6,65,-1.25" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="37.6,66.8,-1.25" orientation="180,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41,62,-1.25" orientation="150,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Torch" position="24.4,63.6,-1.25"/>
      <SpawnInfo actor="Torch" position="41.5,63.6,-1.25"/>
      <SpawnInfo actor="Torch" position="38.5,57.5,-1.25"/>
      <SpawnInfo actor="Drips" position="31,65,-1.25"/>
      <SpawnInfo actor="ShellBelt" position="33,63.7,-1.25"/>
      <SpawnInfo actor="ShellBelt" position="41.3,58,-1.25"/>
      <SpawnInfo actor="ChargeJar" position="41.3,59.4,-1.25"/>
      <SpawnInfo actor="BulletBox" position="38.7,60,-1.25"/>
      <SpawnInfo actor="HealthFlask" position="38.7,58.6,-1.25"/>
      <!-- The well's chambers, from the lowest up -->
      <SpawnInfo actor="Wisp" position="49,38.8,4.5" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="49,41.2,4.5" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="50.2,40,4.5" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="48.4,40,4.5" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="50.2,38.6,4.5" orientation="180,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50.3,41.3,4.5" orientation="180,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="50.4,39.2,4.5" orientation="180,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Candles" position="46,41.5,4.5"/>
      <SpawnInfo actor="Wisp" position="31,38.8,7" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="31,41.2,7" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="31.6,40,7" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="29.8,41.4,7" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="29.8,40,7" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="29.8,38.6,7" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="30.6,40.6,7" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="Candles" position="34,38.5,7"/>
      <SpawnInfo actor="Wisp" position="38.8,31,9.5" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="41.2,31,9.5" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Wisp" position="40,31.6,9.5" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="39,29.8,9.5" orientation="90,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="41,29.8,9.5" orientation="90,0,0" skills="3~5" isInAmbush="true"/>
      <SpawnInfo actor="Candles" position="41.5,34,9.5"/>
      <SpawnInfo actor="Cultist" position="38.7,49.6,12" orientation="270,0,0" isInAmbush="true"/>
      <SpawnInfo actor="Cultist" position="41.3,49.6,12" orientation="270,0,0" skills="2~5" isInAmbush="true"/>
      <SpawnInfo actor="Demon" position="40,48.6,12" orientation="270,0,0" skills="4~5" isInAmbush="true"/>
      <SpawnInfo actor="PortalGlow" position="40,50,12"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
