<Definitions>
  <!-- These are Doom's sector specials. A WAD's sectors keep their own heights, textures and light. -->
  <TileDefinition name="Blink" doomSector="1" lightEffect="blink" lightPeriod="6t"/>
  <TileDefinition name="FastStrobe" doomSector="2" lightEffect="strobe" lightPeriod="20t"/>
  <TileDefinition name="SlowStrobe" doomSector="3" lightEffect="strobe" lightPeriod="40t"/>
  <TileDefinition name="FastStrobeInStep" doomSector="13" lightEffect="strobe" lightPeriod="20t"
                  lightInStep="true"/>
  <TileDefinition name="SlowStrobeInStep" doomSector="12" lightEffect="strobe" lightPeriod="40t"
                  lightInStep="true"/>
  <TileDefinition name="Glow" doomSector="8" lightEffect="glow" lightPeriod="32t" lightInStep="true"/>
  <TileDefinition name="Firelight" doomSector="17" lightEffect="fire" lightPeriod="4t"/>
  <TileDefinition name="Nukage" doomSector="7" damage="5" damagePeriod="32t"/>
  <TileDefinition name="Slime" doomSector="5" damage="10" damagePeriod="32t"/>
  <TileDefinition name="Lava" doomSector="16" damage="20" damagePeriod="32t"/>
  <TileDefinition name="StrobingLava" doomSector="4" damage="20" damagePeriod="32t" lightEffect="strobe"
                  lightPeriod="20t"/>
  <TileDefinition name="LastStand" doomSector="11" damage="20" damagePeriod="32t" exitHealth="10"/>
  <TileDefinition name="Secret" doomSector="9" isSecret="true"/>
  <TileDefinition name="ClosesLater" doomSector="10">
    <Trigger on="start" action="CloseDoor" delay="30"/>
  </TileDefinition>
  <TileDefinition name="OpensLater" doomSector="14">
    <Trigger on="start" action="Door" delay="300"/>
  </TileDefinition>
</Definitions>
