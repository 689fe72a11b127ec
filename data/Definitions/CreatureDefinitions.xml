<Definitions>
  <!-- A sprite's frame is 240 x 200 pixels, with the ground 4 from the bottom: see assets/source/creatures/.
       Each weapon's windUpTime is the time that its wielder's Attack animation takes to reach the blow. -->

  <ActorDefinition name="Flesh" isTemplate="true" overkill="0.35">
    <Gibs>
      <Gib actor="GibBurst"/>
      <Gib actor="MeatGib" count="3" speed="2.5~5.5"/>
      <Gib actor="ShankGib" count="2" speed="2.5~5"/>
      <Gib actor="RibsGib" speed="2~4"/>
      <Gib actor="HeadGib" speed="3~5"/>
    </Gibs>
    <Emit on="Gib" emitter="Gore" height="0.5"/>
  </ActorDefinition>

  <!-- Faster than a walking Warden and slower than a running one. -->
  <ActorDefinition name="Demon" extends="Flesh" faction="Demon" health="90" visible="true" canBePossessed="true" corpseLifetime="-1"
                   painChance="0.7" painTime="0.18">
    <Collision radius="0.35" height="1.05" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="2.5" runSpeed="5.5" turnSpeed="300" drag="8"/>
    <Camera eyeHeight="0.8" cameraFOV="80"/>
    <AI aiEnabled="true" sightRadius="14" sightAngle="170" senseRadius="1.5" hearingRadius="10" giveUpTime="4"/>
    <Visuals spriteSheet="creatures/demon.png" size="2.688,2.24" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="true">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.06" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.3" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.13"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.18"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.1"/>
    </Visuals>
    <Inventory>
      <Weapon name="DemonClaws"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/demon_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/demon_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/demon_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/demon_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/demon_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/demon_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="DemonClaws" refireTime="1" windUpTime="0.39"
                    meleeCount="1" meleeArc="120" meleeRange="1.1" meleeDamage="9~14" meleeImpulse="5">
    <Sounds>
      <Sound sound="WindUp" name="sounds/demon_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/demon_fire_*.ogg"/>
      <Sound sound="Hit" name="sounds/demon_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Cultist" extends="Flesh" faction="Demon" health="60" visible="true" corpseLifetime="-1"
                   painChance="0.8" painTime="0.25">
    <Collision radius="0.25" height="0.95" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="1.2" runSpeed="2" turnSpeed="240" drag="9"/>
    <Camera eyeHeight="0.7" cameraFOV="70"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="20" sightAngle="170" hearingRadius="14"
        reactionTime="0.4" decisionTime="0.4~1" keepDistance="6"/>
    <Visuals spriteSheet="creatures/cultist.png" size="2.16,1.8" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="true">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.08" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.35" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.16"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.25"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.1"/>
    </Visuals>
    <Inventory>
      <Weapon name="CultistStaff"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/cultist_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/cultist_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/cultist_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/cultist_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/cultist_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/cultist_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="CultistStaff" refireTime="2.4" windUpTime="0.8" holdTime="1.12"
                    rayCount="1" rayCone="3" rayRange="18" rayDamage="10~15" rayImpulse="2">
    <Flash color="255,120,70" intensity="1.6" radius="4" seconds="0.15"/>
    <Use sparesFriends="true"/>
    <Emit on="Ray" emitter="Tracer" forward="0.3"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/cultist_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/cultist_fire_*.ogg"/>
    </Sounds>
    <Emit on="WindUp" emitter="Glint" height="0.72" forward="0.4"/>
  </WeaponDefinition>

  <ActorDefinition name="Cinder" faction="Demon" health="110" visible="true" corpseLifetime="-1"
                   painChance="0.6" painTime="0.2" kind="Cinder" bleeds="false">
    <Collision radius="0.25" height="1.05" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="1.4" runSpeed="2.4" turnSpeed="260" drag="9"/>
    <Camera eyeHeight="0.8" cameraFOV="70"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="18" sightAngle="170" hearingRadius="14"
        reactionTime="0.3" decisionTime="0.3~0.9" keepDistance="4"/>
    <Visuals spriteSheet="creatures/cinder.png" size="2.208,1.84" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="true">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.08" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.12" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.15"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.2"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.1"/>
    </Visuals>
    <Inventory>
      <Weapon name="CinderThrow"/>
    </Inventory>
    <Emit on="Alive" emitter="Embers" height="0.8"/>
    <Emit on="Death" emitter="FireBurst" height="0.6"/>
    <Sounds>
      <Sound sound="Alert" name="sounds/cinder_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/cinder_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/cinder_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/cinder_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/cinder_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/cinder_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="CinderThrow" refireTime="2" windUpTime="0.6" holdTime="0.9"
                    projectileCount="1" projectileActor="Fireball" projectileSpeed="6.5">
    <Use range="14" leading="1" sparesFriends="true"/>
    <Flash color="255,140,50" intensity="1.5" radius="4" seconds="0.2"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/cinder_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/cinder_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Wisp" faction="Demon" health="20" visible="true" corpseLifetime="0.48"
                   mass="30" painTime="0.2" bleeds="false">
    <Collision radius="0.2" height="0.55" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" flying="true" walkSpeed="2" runSpeed="3.8" turnSpeed="360" drag="4"/>
    <Camera eyeHeight="0.35" cameraFOV="80"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="16" sightAngle="300" hearingRadius="14"
        altitude="1"/>
    <Light color="70,170,255" intensity="1" radius="2.6" height="0.35" flicker="0.25"/>
    <Visuals spriteSheet="creatures/wisp.png" size="1.488,1.24" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="false">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.08" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.11" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.14"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.2"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.08"/>
    </Visuals>
    <Inventory>
      <Weapon name="WispBite"/>
    </Inventory>
    <Emit on="Alive" emitter="Motes" height="0.3"/>
    <Emit on="Death" emitter="ArcBurst" height="0.3"/>
    <Sounds>
      <Sound sound="Alert" name="sounds/wisp_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/wisp_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/wisp_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/wisp_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/wisp_gib_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="WispBite" refireTime="1.2" windUpTime="0.42"
                    meleeCount="1" meleeArc="120" meleeRange="0.95" meleeDamage="4~7" meleeImpulse="2">
    <Sounds>
      <Sound sound="WindUp" name="sounds/wisp_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/wisp_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Brute" extends="Flesh" faction="Demon" health="420" visible="true" corpseLifetime="-1"
                   mass="600" painChance="0.12" painTime="0.2"
                   statusTime="0.6">
    <Collision radius="0.48" height="1.35" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="1.2" runSpeed="2" turnSpeed="150" drag="8"/>
    <Camera eyeHeight="1.1" cameraFOV="80"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="16" sightAngle="150" hearingRadius="14"
        reactionTime="0.5"/>
    <Visuals spriteSheet="creatures/brute.png" size="2.688,2.24" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="true">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.11" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.4" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.16"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.2"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.13"/>
    </Visuals>
    <Inventory>
      <Weapon name="BruteCharge"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/brute_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/brute_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/brute_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/brute_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/brute_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/brute_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="BruteCharge" refireTime="3" windUpTime="0.8" holdTime="1.44">
    <Charge speed="10" damage="28~38" impulse="25" seconds="0.9" carveRadius="0.6"/>
    <Use range="7" sparesFriends="true" breachCost="1"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/brute_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/brute_fire_*.ogg"/>
      <Sound sound="Hit" name="sounds/brute_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Chicken" extends="Flesh" faction="Warden" health="40" visible="true" corpseLifetime="-1"
                   mass="20" painTime="0.2" isCounted="false">
    <Collision radius="0.15" height="0.42" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="1.5" runSpeed="4" turnSpeed="540" drag="10"/>
    <Camera eyeHeight="0.38" cameraFOV="90"/>
    <AI aiEnabled="true" sightRadius="8" sightAngle="300"/>
    <Visuals spriteSheet="creatures/chicken.png" size="1.104,0.92" pivot="0.5,0.02"
             billboardType="WorldUpFacing" renderLit="true">
      <AnimationGroup name="Walk" frameName="walk" secondsPerFrame="0.06" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" frameName="idle" secondsPerFrame="0.35" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frameName="attack" secondsPerFrame="0.12"/>
      <AnimationGroup name="Hurt" frameName="hurt" secondsPerFrame="0.2"/>
      <AnimationGroup name="Death" frameName="death" secondsPerFrame="0.1"/>
    </Visuals>
    <Inventory>
      <Weapon name="ChickenPeck"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/chicken_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/chicken_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/chicken_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/chicken_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/chicken_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/chicken_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="ChickenPeck" refireTime="0.6" windUpTime="0.24"
                    meleeCount="1" meleeArc="100" meleeRange="0.85" meleeDamage="4~8" meleeImpulse="1">
    <Sounds>
      <Sound sound="WindUp" name="sounds/chicken_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/chicken_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Spider" extends="Flesh" faction="Demon" health="70" visible="true" corpseLifetime="-1"
                   mass="70" painChance="0.7" painTime="0.24">
    <Collision radius="0.38" height="0.6" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="2" runSpeed="4" turnSpeed="400" drag="10"/>
    <Camera eyeHeight="0.35" cameraFOV="90"/>
    <AI aiEnabled="true" behavior="patrol" sightRadius="14" sightAngle="240" hearingRadius="20"/>
    <Visuals model="models/spider.glb" renderLit="true">
      <AnimationGroup name="Walk" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" playbackMode="Loop"/>
      <AnimationGroup name="Attack"/>
      <AnimationGroup name="Hurt"/>
      <AnimationGroup name="Death"/>
    </Visuals>
    <Inventory>
      <Weapon name="SpiderPounce"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/spider_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/spider_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/spider_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/spider_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/spider_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/spider_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="SpiderPounce" refireTime="1.7" windUpTime="0.5" holdTime="1.05">
    <Charge speed="8" damage="10~16" impulse="6" lift="3" seconds="0.45"/>
    <Use range="3.2"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/spider_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/spider_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Grimoire" faction="Demon" health="30" visible="true" corpseLifetime="4"
                   mass="40" painChance="0.5" painTime="0.24" bleeds="false" drops="Explosion">
    <Collision radius="0.25" height="0.62" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="2" runSpeed="3.6" turnSpeed="360" drag="9"/>
    <Camera eyeHeight="0.35" cameraFOV="80"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="18" sightAngle="240" hearingRadius="18"/>
    <Visuals model="models/grimoire.glb" renderLit="true">
      <AnimationGroup name="Walk" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" playbackMode="Loop"/>
      <AnimationGroup name="Attack"/>
      <AnimationGroup name="Hurt"/>
      <AnimationGroup name="Death"/>
    </Visuals>
    <Inventory>
      <Weapon name="GrimoireFuse"/>
    </Inventory>
    <OnDeath weapon="GrimoireBlast"/>
    <Sounds>
      <Sound sound="Alert" name="sounds/grimoire_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/grimoire_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/grimoire_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/grimoire_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/grimoire_gib_*.ogg"/>
      <Sound sound="Step" name="sounds/grimoire_step_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <WeaponDefinition name="GrimoireFuse" windUpTime="0.7" killsWielder="true">
    <Use range="1.2" breachCost="40"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/grimoire_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/grimoire_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="GrimoireBlast">
    <Blast damage="50" range="2.4" impulse="9" lift="2" carveRadius="0.8"/>
  </WeaponDefinition>

  <ActorDefinition name="Archivist" faction="Demon" health="2000" visible="true" corpseLifetime="-1"
                   mass="2000" painChance="0.04" painTime="0.3" bleeds="false" isBlastProof="true"
                   statusTime="0.25" kind="Archivist">
    <Collision radius="0.48" height="2.1" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="1" runSpeed="1.5" turnSpeed="120" drag="5"/>
    <Camera eyeHeight="1.7" cameraFOV="70"/>
    <AI aiEnabled="true" behavior="hunt" sightRadius="30" sightAngle="360" hearingRadius="30"
        reactionTime="1" keepDistance="4"/>
    <Visuals model="models/archivist.glb" renderLit="true">
      <AnimationGroup name="Walk" playbackMode="Loop"/>
      <AnimationGroup name="Idle" playbackMode="Loop"/>
      <AnimationGroup name="Attack"/>
      <AnimationGroup name="Hurt"/>
      <AnimationGroup name="Death"/>
    </Visuals>
    <Inventory>
      <Weapon name="ArchivistRuin"/>
      <Weapon name="ArchivistLibrary"/>
      <Weapon name="ArchivistSummons"/>
      <Weapon name="ArchivistRing"/>
      <Weapon name="ArchivistFan"/>
      <Weapon name="ArchivistThrow"/>
    </Inventory>
    <Sounds>
      <Sound sound="Alert" name="sounds/archivist_alert_*.ogg"/>
      <Sound sound="Roam" name="sounds/archivist_roam_*.ogg"/>
      <Sound sound="Hurt" name="sounds/archivist_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/archivist_death_*.ogg"/>
      <Sound sound="Step" name="sounds/archivist_step_*.ogg"/>
    </Sounds>
    <Light color="120,190,255" intensity="1.5" radius="4" height="2.3" flicker="0.15"/>
  </ActorDefinition>
  <!-- Three phases: fireballs that lead; then fans of them; then rings, and Grimoires. -->
  <WeaponDefinition name="ArchivistThrow" extends="CinderThrow" refireTime="2.2" windUpTime="1" holdTime="1.4"
                    burstCount="3" burstTime="0.15" projectileSpeed="8">
    <Use range="24" sparesFriends="false"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/archivist_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/archivist_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="ArchivistFan" extends="ArchivistThrow" burstCount="2" burstTime="0.3"
                    projectileCount="5" projectileCone="60" spread="fan">
    <Use health="0~0.67" leading="0"/>
  </WeaponDefinition>
  <WeaponDefinition name="ArchivistRing" extends="ArchivistFan" refireTime="1.9" projectileCount="21"
                    projectileCone="360">
    <Use health="0~0.33"/>
  </WeaponDefinition>
  <!-- In its second and third phases it throws at the map's Keystones, each in turn, between summons. -->
  <WeaponDefinition name="ArchivistRuin" extends="ArchivistThrow" burstCount="2" burstTime="0.3"
                    projectileActor="RuinousBolt" projectileGoal="Keystone" projectileSpeed="9">
    <Use health="0~0.67" cooldown="3" leading="0" needsSight="false"/>
  </WeaponDefinition>
  <ActorDefinition name="RuinousBolt" extends="Fireball" drops="Explosion">
    <Collision collidesWithWorld="false" collidesWithActors="false"/>
    <OnDeath weapon="RuinousBlast"/>
  </ActorDefinition>
  <WeaponDefinition name="RuinousBlast">
    <Blast damage="30" range="2" impulse="6" carveRadius="1.35" sparesFriends="true"/>
  </WeaponDefinition>
  <WeaponDefinition name="ArchivistLibrary" extends="ArchivistSummons">
    <Summon count="4">
      <Actor name="Grimoire"/>
    </Summon>
    <Use health="0~0.33"/>
  </WeaponDefinition>
  <WeaponDefinition name="ArchivistSummons" refireTime="2" windUpTime="1" holdTime="1.4">
    <Summon count="3" distance="1.4" limit="9" effect="TeleportFlash">
      <Actor name="Wisp" weight="2"/>
      <Actor name="Spider"/>
    </Summon>
    <Use range="24" cooldown="9"/>
    <Flash color="70,170,255" intensity="2.5" radius="7" seconds="0.5"/>
    <Sounds>
      <Sound sound="WindUp" name="sounds/archivist_windup_*.ogg"/>
      <Sound sound="Fire" name="sounds/archivist_fire_*.ogg"/>
    </Sounds>
  </WeaponDefinition>
</Definitions>
