<Definitions>
  <StatusDefinition name="Burning" seconds="3" damagePerSecond="10" tint="255,190,140">
    <Emit on="Pulse" emitter="Flames" height="0.45"/>
  </StatusDefinition>
  <StatusDefinition name="Slowed" seconds="5" speed="0.3" tint="130,190,255">
    <Emit on="Pulse" emitter="Frost" height="0.5"/>
  </StatusDefinition>
  <StatusDefinition name="Stunned" seconds="1.2" respite="2" stuns="true" tint="255,255,190">
    <Emit on="Pulse" emitter="Sparks" height="0.8"/>
  </StatusDefinition>

  <WeaponDefinition name="Fireball" refireTime="6" projectileCount="1" projectileActor="WardensFireball"
                    projectileSpeed="15">
    <HUD iconTexture="hud/fireball.png"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/fireball_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="FireballBlast" inflicts="Burning">
    <Blast damage="55" range="2.2" impulse="4" carveRadius="0.65" sparesFriends="true"/>
  </WeaponDefinition>
  <ActorDefinition name="WardensFireball" extends="Fireball">
    <OnDeath weapon="FireballBlast"/>
  </ActorDefinition>

  <WeaponDefinition name="Frost Nova" refireTime="12" inflicts="Slowed" effect="FrostNova">
    <Blast damage="25" range="5" impulse="6" sparesFriends="true"/>
    <HUD iconTexture="hud/frost_nova.png"/>
    <Emit on="Fire" emitter="FrostRing" height="0.4"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/frost_nova_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <WeaponDefinition name="Chain Lightning" refireTime="10" inflicts="Stunned" rayMark="ChainLightning"
                    rayCount="1" rayRange="18" rayDamage="40~48" rayJumps="5" rayJumpRange="4.5">
    <HUD iconTexture="hud/chain_lightning.png"/>
    <Emit on="Ray" emitter="Lightning" height="-0.12" forward="0.3"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/chain_lightning_fire_*.ogg"/>
      <Sound sound="Hit" name="sounds/chain_lightning_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <WeaponDefinition name="Bulwark" refireTime="15" isLoud="false">
    <Wall material="Wardstone" distance="1.8" width="2.6" height="1.25" thickness="0.6" effect="BulwarkDust"/>
    <HUD iconTexture="hud/bulwark.png"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/bulwark_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
</Definitions>
