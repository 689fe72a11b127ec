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
    <Blast damage="55" range="2.2" impulse="4" sparesFriends="true"/>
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
    <Summon distance="1.8" effect="BulwarkDust">
      <Actor name="Bulwark"/>
    </Summon>
    <HUD iconTexture="hud/bulwark.png"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/bulwark_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <ActorDefinition name="Bulwark" visible="true" health="300" lifetime="12" bleeds="false" provokes="false"
                   statusTime="0" drops="BulwarkDust">
    <Collision radius="0.85" height="1.3" collidesWithActors="true"/>
    <Visuals spriteSheet="textures/cracked_ashlar.png" size="1.7,1.3" pivot="0.5,0" billboardType="WorldUpFacing"
             renderLit="true" renderRounded="true" tint="255,215,150">
      <AnimationGroup name="Idle">
        <Direction><Animation/></Direction>
      </AnimationGroup>
    </Visuals>
    <Emit on="Hurt" emitter="Chips" height="0.7"/>
    <Emit on="Death" emitter="Rubble" height="0.6"/>
    <Sounds>
      <Sound sound="Hurt" name="sounds/bulwark_hit_*.ogg"/>
      <Sound sound="Death" name="sounds/bulwark_death_*.ogg"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
