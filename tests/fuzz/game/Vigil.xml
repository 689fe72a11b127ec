<Definitions>
  <ActorDefinition name="Tome" faction="Marine" health="60"><Collision radius="0.3" height="1" collidesWithActors="true"/></ActorDefinition>
  <ActorDefinition name="WaveGate"/>
  <WeaponDefinition name="Nova" refireTime="0.1"><Blast damage="90" range="9" sparesFriends="true" selfDamage="0"/></WeaponDefinition>
  <ActorDefinition name="Keeper" extends="Marine"><Spells><Spell name="Nova"/></Spells></ActorDefinition>
  <UpgradeDefinition name="Haste" spell="Nova" cooldown="0.5" limit="3" mends="0.5"/>
  <UpgradeDefinition name="Fury" needs="Haste" spell="Nova" becomes="Club" casts="Nova" health="5"/>
  <MapDefinition name="Watch" extends="Cell" ward="Tome" waveGate="WaveGate" waveEffect="WaveGate" lastWave="9" waveRest="0.05" upgradeChoices="2">
    <Rows>
      .....
      @....
    </Rows>
    <SpawnInfos><SpawnInfo actor="Tome" position="0.5,1.5,0"/><SpawnInfo actor="WaveGate" position="4.5,1.5,0"/></SpawnInfos>
    <Waves><Wave interval="0.02"><Actor name="Demon" num="2"/></Wave><Wave gates="1" interval="0.4" seconds="3"><Actor name="Demon" num="5"/></Wave></Waves>
  </MapDefinition>
  <ModeDefinition name="vigil" playerActor="Keeper"><Map name="Watch"/></ModeDefinition>
</Definitions>
