<Definitions>
  <!-- A WAD's ANIMATED lump replaces all of these. -->
  <TextureDefinition name="wad/flats/NUKAGE1" lastFrame="wad/flats/NUKAGE3" secondsPerFrame="8t" glow="0.3"/>
  <TextureDefinition name="wad/flats/NUKAGE2" glow="0.3"/>
  <TextureDefinition name="wad/flats/NUKAGE3" glow="0.3"/>
  <TextureDefinition name="wad/flats/FWATER1" lastFrame="wad/flats/FWATER4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/SWATER1" lastFrame="wad/flats/SWATER4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/LAVA1" lastFrame="wad/flats/LAVA4" secondsPerFrame="8t" glow="0.8"/>
  <TextureDefinition name="wad/flats/LAVA2" glow="0.8"/>
  <TextureDefinition name="wad/flats/LAVA3" glow="0.8"/>
  <TextureDefinition name="wad/flats/LAVA4" glow="0.8"/>
  <TextureDefinition name="wad/flats/BLOOD1" lastFrame="wad/flats/BLOOD3" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/RROCK05" lastFrame="wad/flats/RROCK08" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/SLIME01" lastFrame="wad/flats/SLIME04" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/SLIME05" lastFrame="wad/flats/SLIME08" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/flats/SLIME09" lastFrame="wad/flats/SLIME12" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/BLODGR1" lastFrame="wad/textures/BLODGR4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/BLODRIP1" lastFrame="wad/textures/BLODRIP4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/SLADRIP1" lastFrame="wad/textures/SLADRIP3" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/GSTFONT1" lastFrame="wad/textures/GSTFONT3" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/FIREMAG1" lastFrame="wad/textures/FIREMAG3" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/FIREBLU1" lastFrame="wad/textures/FIREBLU2" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/ROCKRED1" lastFrame="wad/textures/ROCKRED3" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/BFALL1" lastFrame="wad/textures/BFALL4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/SFALL1" lastFrame="wad/textures/SFALL4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/WFALL1" lastFrame="wad/textures/WFALL4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/DBRAIN1" lastFrame="wad/textures/DBRAIN4" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/FIREWALA" lastFrame="wad/textures/FIREWALL" secondsPerFrame="8t"/>
  <TextureDefinition name="wad/textures/FIRELAV3" lastFrame="wad/textures/FIRELAVA" secondsPerFrame="8t"/>
</Definitions>
