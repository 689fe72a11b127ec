<Definitions>
  <EmitterDefinition name="Sparks" count="3" perSecond="20" perTile="2" speed="1~2" spriteSheet="a.png" cellCount="2,1"><Decal image="a.png"/></EmitterDefinition>
  <StatusDefinition name="Burning" seconds="0.3" damagePerSecond="10" speed="0.5"/>
  <MaterialDefinition name="Stone" wallTexture="a.png"><Emit on="Death" emitter="Sparks"/></MaterialDefinition>
  <ItemDefinition name="Shot" limit="50" isAmmo="true" icon="a.png"/>
  <ActorDefinition name="BulletHit" dieOnSpawn="true" corpseLifetime="0.1"><Emit on="Death" emitter="Sparks"/></ActorDefinition>
  <WeaponDefinition name="Burst"><Blast damage="9" range="1.5" impulse="2" carveRadius="0.2"/></WeaponDefinition>
  <ActorDefinition name="Bomb" lifetime="0.2" visible="true">
    <Collision radius="0.05" height="0.1" collidesWithWorld="true" collidesWithActors="true" damageOnCollide="4" dieOnCollide="true"/>
    <Physics simulated="true" arcs="true" bounces="1" homingSpeed="90"/>
    <Visuals spriteSheet="a.png" cellCount="4,1"><AnimationGroup name="Walk" secondsPerFrame="0.05" playbackMode="Loop"><Direction><Animation startFrame="0" endFrame="3"/></Direction></AnimationGroup></Visuals>
    <Light radius="2"/>
    <OnDeath weapon="Burst"/>
    <Emit emitter="Sparks"/>
  </ActorDefinition>
  <WeaponDefinition name="Rifle" refireTime="0.05" rayCount="2" rayCone="5" rayRange="9" rayDamage="3~5" rayCarveRadius="0.1" rayPierce="1" rayJumps="1" inflicts="Burning" ammo="Shot" magazine="2" reloadTime="0.05" altFire="Launcher">
    <HUD reticleTexture="a.png" spriteSize="90,90"><Animation name="Attack" spriteSheet="a.png" cellCount="2,1" startFrame="0" endFrame="1" secondsPerFrame="0.1"/></HUD>
    <Sounds><Sound sound="Fire" name="a.wav"/></Sounds>
    <Emit on="Ray" emitter="Sparks"/>
  </WeaponDefinition>
  <WeaponDefinition name="Launcher" refireTime="0.1" windUpTime="0.02" burstCount="2" burstTime="0.02" projectileCount="1" projectileActor="Bomb" projectileSpeed="9"/>
  <WeaponDefinition name="Rampart" refireTime="1"><Wall material="Stone" distance="1" width="0.5" height="0.3" thickness="0.25"/></WeaponDefinition>
  <ActorDefinition name="Ammo"><Collision radius="0.3" height="0.3"/><Pickup health="5" armor="5" weapon="Launcher"><Item name="Shot" amount="5"/></Pickup></ActorDefinition>
  <ActorDefinition name="Marine" extends="Marine">
    <Physics slideSpeed="9"/>
    <Items><Item name="Shot" amount="20"/></Items>
    <Spells><Spell name="Rampart"/><Spell name="Burst"/></Spells>
    <Inventory><Weapon name="Rifle"/><Weapon name="Launcher"/><Weapon name="Club"/></Inventory>
  </ActorDefinition>
  <MapDefinition name="Range" extends="Cell" ceilingHeight="2">
    <Rows>
      .....
      @....
    </Rows>
    <Volumes><Volume from="2,0.375,0" to="2.125,0.625,1" material="Stone"/></Volumes>
    <SpawnInfos><SpawnInfo actor="Demon" position="3.5,0.5,0"/><SpawnInfo actor="Dummy" position="4.5,0.8,0"/><SpawnInfo actor="Ammo" position="1,0.5,0"/></SpawnInfos>
  </MapDefinition>
</Definitions>
