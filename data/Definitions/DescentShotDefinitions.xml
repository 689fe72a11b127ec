<!-- What the Ruinbolt's cores fire, and what hooks spawn. There may be hundreds at once, so few carry a light. -->
<Definitions>
  <WeaponDefinition name="BoltShot" refireTime="0.28" recoil="0.7"
                    projectileCount="1" projectileActor="RuinBolt" projectileSpeed="28">
    <Flash color="200,140,255" intensity="1.2" radius="4.5" seconds="0.08"/>
  </WeaponDefinition>
  <ActorDefinition name="RuinShot" isTemplate="true" visible="true" isShootable="false" lifetime="1.2"
                   corpseLifetime="0.2">
    <Collision radius="0.1" height="0.2" collidesWithWorld="true" collidesWithActors="true" dieOnCollide="true"
               impulseOnCollide="1.5" carveRadius="0.2" stopsRays="false"/>
    <Physics simulated="true" flying="true" drag="0"/>
    <Visuals spriteSheet="sprites/ruinbolt_shots.png" size="0.42,0.42" pivot="0.5,0.27" billboardType="FullOpposing"/>
  </ActorDefinition>
  <ActorDefinition name="RuinBolt" extends="RuinShot">
    <Collision damageOnCollide="29~33"/>
    <Visuals>
      <AnimationGroup name="Walk" frameName="ruin_bolt" secondsPerFrame="0.04" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="implosion" secondsPerFrame="0.04"/>
    </Visuals>
    <Emit on="Alive" emitter="VoidTrail" height="0.1"/>
    <Emit on="Death" emitter="Sparks" height="0.1"/>
    <Sounds>
      <Sound sound="Death" name="sounds/arc_caster_hit_*.ogg" volume="0.5"/>
    </Sounds>
  </ActorDefinition>

  <WeaponDefinition name="SlugShot" refireTime="0.42" recoil="1.4" raysLandTogether="true"
                    rayCount="1" rayRange="40" rayDamage="48~54" rayImpulse="3" rayCarveRadius="0.2">
    <Flash color="255,200,120" intensity="1.6" radius="5" seconds="0.07"/>
    <Emit on="Ray" emitter="Tracer" height="-0.12" forward="1"/>
  </WeaponDefinition>

  <WeaponDefinition name="LaserShot" refireTime="0.15" recoil="0.2" raysLandTogether="true" rayMark="LaserHit"
                    rayCount="1" rayRange="24" rayDamage="14~16" rayImpulse="0.3" rayPierce="4" rayCarveRadius="0.12">
    <Flash color="255,70,60" intensity="1" radius="4" seconds="0.1"/>
    <Emit on="Ray" emitter="LaserBeam" height="-0.12" forward="0.55"/>
  </WeaponDefinition>
  <ActorDefinition name="LaserHit" extends="Effect" visible="false">
    <Emit on="Death" emitter="Sparks"/>
  </ActorDefinition>

  <WeaponDefinition name="BombShot" refireTime="0.72" recoil="2"
                    projectileCount="1" projectileActor="RuinBomb" projectileSpeed="19" projectileLift="2.4">
    <Flash color="255,150,60" intensity="1.8" radius="5" seconds="0.1"/>
  </WeaponDefinition>
  <ActorDefinition name="RuinBomb" extends="RuinShot" lifetime="3" corpseLifetime="0" drops="SmallExplosion">
    <Collision damageOnCollide="22"/>
    <Physics flying="false" arcs="true"/>
    <Visuals spriteSheet="sprites/shots.png">
      <AnimationGroup name="Walk" frameName="bomb" secondsPerFrame="0.05" playbackMode="Loop"/>
    </Visuals>
    <OnDeath weapon="RuinBombBlast"/>
  </ActorDefinition>
  <WeaponDefinition name="RuinBombBlast">
    <Blast damage="58" range="2.3" impulse="4" carveRadius="0.6" sparesFriends="true"/>
  </WeaponDefinition>
  <ActorDefinition name="SmallExplosion" extends="Effect" corpseLifetime="0.36">
    <Visuals spriteSheet="sprites/shots.png" size="1.4,1.4" pivot="0.5,0.4" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="explosion" secondsPerFrame="0.04"/>
    </Visuals>
    <Emit on="Death" emitter="FireBurst" height="0.1"/>
    <Sounds>
      <Sound sound="Death" name="sounds/fireball_hit_*.ogg" volume="0.7"/>
    </Sounds>
  </ActorDefinition>

  <WeaponDefinition name="EggShot" refireTime="0.42" recoil="0.9"
                    projectileCount="1" projectileActor="Egg" projectileSpeed="19" projectileLift="2.4">
    <Flash color="255,235,190" intensity="0.8" radius="4" seconds="0.07"/>
  </WeaponDefinition>
  <ActorDefinition name="Egg" extends="RuinShot" lifetime="3" corpseLifetime="0.28">
    <Collision damageOnCollide="24~28"/>
    <Physics flying="false" arcs="true"/>
    <Visuals size="0.5,0.5">
      <AnimationGroup name="Walk" frameName="egg" secondsPerFrame="0.05" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="egg_splat" secondsPerFrame="0.07"/>
    </Visuals>
    <OnDeath weapon="Hatch"/>
    <Sounds>
      <Sound sound="Death" name="sounds/eggs_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="Hatch">
    <Blast damage="14" range="1.2" sparesFriends="true"/>
    <Summon limit="8">
      <Actor name="Hatchling"/>
    </Summon>
  </WeaponDefinition>
  <!-- It is in nobody's way, and in no shot's. -->
  <ActorDefinition name="Hatchling" extends="Chicken" lifetime="12" corpseLifetime="1.5" overkill="100">
    <Collision collidesWithActors="false" stopsRays="false" stopsProjectiles="false"/>
    <Physics runSpeed="5.5"/>
    <AI behavior="pursue" sightRadius="14" sightAngle="360"/>
  </ActorDefinition>

  <WeaponDefinition name="FlameShot" refireTime="0.09" recoil="0.1"
                    projectileCount="1" projectileActor="Gout" projectileSpeed="13" projectileCone="8">
    <Flash color="255,140,50" intensity="1.3" radius="5" seconds="0.14"/>
  </WeaponDefinition>
  <ActorDefinition name="Gout" extends="RuinShot" lifetime="0.5" corpseLifetime="0.18" inflicts="Burning">
    <Collision radius="0.2" height="0.3" damageOnCollide="12~14" impulseOnCollide="0" carveRadius="0.14"/>
    <Visuals spriteSheet="sprites/shots.png" size="0.5,0.5">
      <AnimationGroup name="Walk" frameName="fireball" secondsPerFrame="0.04" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="fire_burst" secondsPerFrame="0.03"/>
    </Visuals>
  </ActorDefinition>

  <WeaponDefinition name="SawShot" refireTime="0.38" recoil="1"
                    projectileCount="1" projectileActor="Saw" projectileSpeed="19">
    <Flash color="220,230,255" intensity="0.8" radius="4" seconds="0.06"/>
  </WeaponDefinition>
  <ActorDefinition name="Saw" extends="RuinShot" lifetime="2.2" corpseLifetime="0">
    <Collision radius="0.22" damageOnCollide="48~54" impulseOnCollide="2.5"/>
    <Physics bounces="5" bounciness="1"/>
    <Visuals size="0.55,0.55">
      <AnimationGroup name="Walk" frameName="saw" secondsPerFrame="0.03" playbackMode="Loop"/>
    </Visuals>
    <Emit on="Bounce" emitter="Sparks" height="0.1"/>
    <Emit on="Death" emitter="Sparks" height="0.1"/>
    <Sounds>
      <Sound sound="Bounce" name="sounds/revolver_hit_*.ogg" volume="0.6"/>
      <Sound sound="Death" name="sounds/flesh_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <WeaponDefinition name="SkullShot" refireTime="0.4" recoil="0.8"
                    projectileCount="1" projectileActor="HuntingSkull" projectileSpeed="13">
    <Flash color="150,230,110" intensity="1.1" radius="4.5" seconds="0.1"/>
  </WeaponDefinition>
  <ActorDefinition name="HuntingSkull" extends="RuinShot" lifetime="2" corpseLifetime="0.24">
    <Collision damageOnCollide="39~45"/>
    <Physics homingSpeed="260"/>
    <Visuals size="0.5,0.5">
      <AnimationGroup name="Walk" frameName="skull" secondsPerFrame="0.06" playbackMode="Loop"/>
      <AnimationGroup name="Death" frameName="miasma" secondsPerFrame="0.04"/>
    </Visuals>
    <Emit on="Alive" emitter="VenomTrail" height="0.1"/>
    <Sounds>
      <Sound sound="Death" name="sounds/eggs_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <WeaponDefinition name="LightningShot" refireTime="0.24" recoil="0.4" raysLandTogether="true" rayMark="ArcSpark"
                    rayCount="1" rayRange="8" rayDamage="18~22" rayJumps="2" rayJumpRange="3.5" aimCone="16"
                    rayCarveRadius="0.14">
    <Flash color="110,190,255" intensity="1.3" radius="5" seconds="0.1"/>
    <Emit on="Ray" emitter="ThinLightning" height="-0.12" forward="0.6"/>
  </WeaponDefinition>
  <ActorDefinition name="ArcSpark" extends="Effect" corpseLifetime="0.2">
    <Visuals spriteSheet="sprites/shots.png" size="0.6,0.6" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="arc_burst" secondsPerFrame="0.04"/>
    </Visuals>
  </ActorDefinition>

  <!-- Each of these strikes once from where a hook spawns it. A jumping ray needs its faction. -->
  <ActorDefinition name="Hooked" extends="Effect" isTemplate="true" faction="Warden" corpseLifetime="0.25">
    <Visuals spriteSheet="sprites/ruinbolt_shots.png" billboardType="FullOpposing"/>
  </ActorDefinition>
  <ActorDefinition name="UnseenHooked" extends="Hooked" isTemplate="true" visible="false" corpseLifetime="0"/>

  <ActorDefinition name="Thunderclap" extends="UnseenHooked">
    <OnDeath weapon="Thunderclap"/>
  </ActorDefinition>
  <WeaponDefinition name="Thunderclap" rayMark="ArcSpark" rayCount="1" rayRange="5" rayDamage="20~24" rayJumps="3">
    <Emit on="Ray" emitter="ThinLightning"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/chain_lightning_hit_*.ogg" volume="0.7"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="PowderPuff" extends="SmallExplosion">
    <Visuals size="1.1,1.1"/>
    <OnDeath weapon="PowderPuff"/>
  </ActorDefinition>
  <WeaponDefinition name="PowderPuff">
    <Blast damage="24" range="2" impulse="2" carveRadius="0.4" sparesFriends="true"/>
  </WeaponDefinition>
  <ActorDefinition name="CorpseBlast" extends="SmallExplosion">
    <Visuals size="2.2,2.2"/>
    <OnDeath weapon="CorpseBlast"/>
  </ActorDefinition>
  <WeaponDefinition name="CorpseBlast">
    <Blast damage="110" range="3" impulse="7" carveRadius="0.7" sparesFriends="true"/>
  </WeaponDefinition>

  <StatusDefinition name="Envenomed" seconds="6" damagePerSecond="9" speed="0.8" tint="160,255,130">
    <Emit on="Pulse" emitter="Fumes" height="0.6"/>
  </StatusDefinition>
  <ActorDefinition name="Miasma" extends="Hooked" corpseLifetime="0.6">
    <Visuals size="2,2">
      <AnimationGroup name="Death" frameName="miasma" secondsPerFrame="0.1"/>
    </Visuals>
    <OnDeath weapon="Miasma"/>
  </ActorDefinition>
  <WeaponDefinition name="Miasma" inflicts="Envenomed">
    <Blast damage="25" range="3.2" sparesFriends="true"/>
  </WeaponDefinition>

  <ActorDefinition name="Maelstrom" extends="Hooked">
    <Visuals size="2,2">
      <AnimationGroup name="Death" frameName="implosion" secondsPerFrame="0.05"/>
    </Visuals>
    <OnDeath weapon="Maelstrom"/>
  </ActorDefinition>
  <WeaponDefinition name="Maelstrom" inflicts="Stunned" knocksBack="false">
    <Blast damage="14" range="3.6" impulse="-16" sparesFriends="true"/>
  </WeaponDefinition>

  <ActorDefinition name="Gash" extends="Hooked" corpseLifetime="0.15">
    <Visuals size="1,1">
      <AnimationGroup name="Death" frameName="slash" secondsPerFrame="0.05"/>
    </Visuals>
    <OnDeath weapon="Gash"/>
  </ActorDefinition>
  <WeaponDefinition name="Gash">
    <Blast damage="30" range="0.3" sparesFriends="true"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/flesh_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <ActorDefinition name="LuckyBlow" extends="Gash">
    <Visuals size="1.6,1.6"/>
    <OnDeath weapon="LuckyBlow"/>
  </ActorDefinition>
  <WeaponDefinition name="LuckyBlow" inflicts="Stunned">
    <Blast damage="60" range="0.3" sparesFriends="true"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/mace_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Shatter" extends="ArcSpark">
    <Visuals size="1.3,1.3"/>
    <OnDeath weapon="Shatter"/>
    <Emit on="Death" emitter="Frost"/>
  </ActorDefinition>
  <WeaponDefinition name="Shatter">
    <Blast damage="32" range="1.5" sparesFriends="true"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/frost_nova_hit_*.ogg" volume="0.7"/>
    </Sounds>
  </WeaponDefinition>
  <ActorDefinition name="Chill" extends="UnseenHooked">
    <OnDeath weapon="Frost Nova"/>
  </ActorDefinition>

  <ActorDefinition name="Haunting" extends="UnseenHooked">
    <OnDeath weapon="Haunting"/>
  </ActorDefinition>
  <WeaponDefinition name="Haunting" extends="SkullShot" damageScale="1.5"/>
  <ActorDefinition name="Hatching" extends="UnseenHooked">
    <OnDeath weapon="Hatch"/>
  </ActorDefinition>

  <ActorDefinition name="BoneBurst" extends="UnseenHooked">
    <OnDeath weapon="BoneBurst"/>
  </ActorDefinition>
  <WeaponDefinition name="BoneBurst" projectileCount="7" projectileCone="360" spread="fan" projectileActor="BoneShard"
                    projectileSpeed="14"/>
  <ActorDefinition name="BoneShard" extends="RuinShot" lifetime="0.7" corpseLifetime="0">
    <Collision radius="0.2" damageOnCollide="40"/>
    <Visuals>
      <AnimationGroup name="Walk" frameName="shard" secondsPerFrame="0.04" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Reflection" extends="UnseenHooked">
    <OnDeath weapon="Reflection"/>
  </ActorDefinition>
  <WeaponDefinition name="Reflection" extends="BoneBurst" projectileCount="11" projectileActor="RuinBolt"
                    damageScale="2"/>
  <ActorDefinition name="FireRing" extends="UnseenHooked">
    <OnDeath weapon="FireRing"/>
  </ActorDefinition>
  <WeaponDefinition name="FireRing" extends="BoneBurst" projectileCount="11" projectileActor="Gout" projectileSpeed="9"
                    damageScale="1.5">
    <Sounds>
      <Sound sound="Fire" name="sounds/flame_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <ActorDefinition name="Stomp" extends="UnseenHooked">
    <OnDeath weapon="Stomp"/>
  </ActorDefinition>
  <WeaponDefinition name="Stomp">
    <Blast damage="55" range="3.2" impulse="14" sparesFriends="true"/>
    <Emit on="Fire" emitter="Shockwave"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/mace_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <EmitterDefinition name="VoidTrail" extends="ArcTrail" perTile="3" color="200,130,255"/>
  <EmitterDefinition name="VenomTrail" extends="VoidTrail" size="0.1" color="130,230,70"/>
  <EmitterDefinition name="BrandTrail" extends="FireTrail" perTile="1.6" lifetime="0.15~0.25" size="0.12"
                     lastSize="0.05" color="255,110,20"/>
  <EmitterDefinition name="LeechTrail" extends="VoidTrail" size="0.09" color="255,40,40"/>
  <EmitterDefinition name="RimeTrail" extends="VoidTrail" size="0.09" gravity="2" color="190,235,255"/>
  <EmitterDefinition name="FuseTrail" extends="Sparks" count="0" perTile="1.5" speed="0.2~1"/>
  <EmitterDefinition name="LaserBeam" extends="LanceBeam" perTile="14" lifetime="0.07~0.13" radius="0.002"
                     cone="0" speed="5" gravity="0" stretch="0.04"
                     size="0.035" color="255,30,20" lastColor="200,5,5" brightness="1"/>
  <EmitterDefinition name="ThinLightning" extends="Lightning" perTile="22" lifetime="0.08~0.18"/>
  <EmitterDefinition name="Fumes" extends="Frost" gravity="-0.6" size="0.1" color="130,230,70"/>
  <EmitterDefinition name="Shockwave" extends="Sparks" count="70" way="up" cone="360" speed="5~8"/>
</Definitions>
