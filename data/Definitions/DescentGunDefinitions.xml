<!-- The Ruinbolt and its mods. What each core fires is in DescentShotDefinitions.xml. -->
<Definitions>
  <WeaponDefinition name="Ruinbolt" switchTime="0.3">
    <Mods>
      <Mod name="Bolts"/>
      <Mod name="Single"/>
      <Mod name="Steady"/>
      <Mod name="Plain"/>
    </Mods>
    <HUD iconTexture="hud/descent/ruinbolt.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.415,0.13">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="frame_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="frame_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Equip" name="sounds/lance_equip_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <ActorDefinition name="Prize" extends="Pickup" isTemplate="true" drops="PrizeGone">
    <Pickup isChosen="true"/>
    <Visuals spriteSheet="sprites/prizes.png" size="0.7,0.9" pivot="0.5,0.04" renderLit="false"/>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="PrizeGone" extends="Effect" visible="false">
    <Emit on="Death" emitter="Smoke" height="0.5"/>
  </ActorDefinition>

  <!-- Cores: what it fires -->
  <GunModDefinition name="Bolts" slot="core" weapon="BoltShot" description="Quick bolts of ruin.">
    <HUD iconTexture="hud/descent/bolts.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="bolts_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="bolts_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="bolts_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/bolts_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="BoltsMod" extends="Prize">
    <Pickup gunMod="Bolts"/>
    <Visuals><AnimationGroup name="Idle" frameName="bolts" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Slugs" slot="core" weapon="SlugShot"
                    description="Heavy shots that land at once, at any range.">
    <HUD iconTexture="hud/descent/slugs.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="slugs_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="slugs_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="slugs_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/slugs_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SlugsMod" extends="Prize">
    <Pickup gunMod="Slugs"/>
    <Visuals><AnimationGroup name="Idle" frameName="slugs" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Laser" slot="core" weapon="LaserShot"
                    description="A rapid beam that passes through a line of enemies.">
    <HUD iconTexture="hud/descent/laser.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="laser_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="laser_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="laser_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/laser_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="LaserMod" extends="Prize">
    <Pickup gunMod="Laser"/>
    <Visuals><AnimationGroup name="Idle" frameName="laser" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Bombs" slot="core" weapon="BombShot"
                    description="Lobbed bombs that burst, and bring down walls. They spare you.">
    <HUD iconTexture="hud/descent/bombs.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="bombs_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="bombs_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="bombs_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/bombs_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="BombsMod" extends="Prize">
    <Pickup gunMod="Bombs"/>
    <Visuals><AnimationGroup name="Idle" frameName="bombs" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Eggs" slot="core" weapon="EggShot"
                    description="Lobbed eggs. Each hatches a chicken that fights for you.">
    <HUD iconTexture="hud/descent/eggs.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="eggs_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="eggs_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="eggs_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/eggs_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="EggsMod" extends="Prize">
    <Pickup gunMod="Eggs"/>
    <Visuals><AnimationGroup name="Idle" frameName="eggs" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Flame" slot="core" weapon="FlameShot"
                    description="A short gout of fire that sets enemies alight.">
    <HUD iconTexture="hud/descent/flame.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="flame_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="flame_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="flame_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/flame_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="FlameMod" extends="Prize">
    <Pickup gunMod="Flame"/>
    <Visuals><AnimationGroup name="Idle" frameName="flame" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Saws" slot="core" weapon="SawShot"
                    description="Blades that rebound from walls until they find flesh.">
    <HUD iconTexture="hud/descent/saws.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="saws_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="saws_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="saws_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/saws_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SawsMod" extends="Prize">
    <Pickup gunMod="Saws"/>
    <Visuals><AnimationGroup name="Idle" frameName="saws" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Skulls" slot="core" weapon="SkullShot"
                    description="Slow skulls that hunt your enemies down.">
    <HUD iconTexture="hud/descent/skulls.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="skulls_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="skulls_attack" secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="skulls_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/skulls_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SkullsMod" extends="Prize">
    <Pickup gunMod="Skulls"/>
    <Visuals><AnimationGroup name="Idle" frameName="skulls" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Lightning" slot="core" weapon="LightningShot"
                    description="A short arc that finds its own mark, and jumps to two more.">
    <HUD iconTexture="hud/descent/lightning.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="lightning_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="lightning_attack"
                 secondsPerFrame="0.05"/>
      <Animation name="Flash" spriteSheet="sprites/ruinbolt.png" frameName="lightning_flash" secondsPerFrame="0.035"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/lightning_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="LightningMod" extends="Prize">
    <Pickup gunMod="Lightning"/>
    <Visuals><AnimationGroup name="Idle" frameName="lightning" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- Patterns -->
  <GunModDefinition name="Single" slot="pattern" description="One shot, where you aim.">
    <HUD iconTexture="hud/descent/single.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="single_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="single_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/single_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SingleMod" extends="Prize">
    <Pickup gunMod="Single"/>
    <Visuals><AnimationGroup name="Idle" frameName="single" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Twin" slot="pattern" description="Two shots, side by side.">
    <Tuning shots="2" damage="0.65" cone="4" spread="fan"/>
    <HUD iconTexture="hud/descent/twin.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="twin_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="twin_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/twin_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="TwinMod" extends="Prize">
    <Pickup gunMod="Twin"/>
    <Visuals><AnimationGroup name="Idle" frameName="twin" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Scatter" slot="pattern" description="Seven shots in a cone. Get close.">
    <Tuning shots="7" damage="0.36" refire="1.45" cone="13" spread="round" recoil="2.5"/>
    <HUD iconTexture="hud/descent/scatter.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="scatter_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="scatter_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/scatter_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="ScatterMod" extends="Prize">
    <Pickup gunMod="Scatter"/>
    <Visuals><AnimationGroup name="Idle" frameName="scatter" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Fan" slot="pattern" description="Five shots in a level row.">
    <Tuning shots="5" damage="0.55" refire="1.1" cone="32" spread="fan" recoil="1.5"/>
    <HUD iconTexture="hud/descent/fan.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="fan_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="fan_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/fan_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="FanMod" extends="Prize">
    <Pickup gunMod="Fan"/>
    <Visuals><AnimationGroup name="Idle" frameName="fan" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Halo" slot="pattern" description="Eleven shots: one ahead, and the rest all round you.">
    <Tuning shots="11" damage="1" refire="1.1" cone="360" spread="fan"/>
    <HUD iconTexture="hud/descent/halo.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="halo_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="halo_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/halo_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="HaloMod" extends="Prize">
    <Pickup gunMod="Halo"/>
    <Visuals><AnimationGroup name="Idle" frameName="halo" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Hydra" slot="pattern" description="Three shots, each of which picks its own enemy.">
    <Tuning shots="3" damage="0.42" cone="12" spread="fan" aimCone="50"/>
    <HUD iconTexture="hud/descent/hydra.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="hydra_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="hydra_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/hydra_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="HydraMod" extends="Prize">
    <Pickup gunMod="Hydra"/>
    <Visuals><AnimationGroup name="Idle" frameName="hydra" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Marksman" slot="pattern" description="One hard shot that flies true and far.">
    <Tuning damage="1.6" refire="1.15" reach="1.8" cone="-20" recoil="1.5"/>
    <HUD iconTexture="hud/descent/marksman.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="marksman_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="marksman_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/marksman_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="MarksmanMod" extends="Prize">
    <Pickup gunMod="Marksman"/>
    <Visuals><AnimationGroup name="Idle" frameName="marksman" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- Triggers -->
  <GunModDefinition name="Steady" slot="trigger" description="Fires for as long as you hold it.">
    <HUD iconTexture="hud/descent/steady.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="steady_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="steady_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/steady_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SteadyMod" extends="Prize">
    <Pickup gunMod="Steady"/>
    <Visuals><AnimationGroup name="Idle" frameName="steady" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Repeater" slot="trigger" description="Nearly twice as fast, and a little wild.">
    <Tuning refire="0.55" damage="0.72" cone="3" recoil="0.5"/>
    <HUD iconTexture="hud/descent/repeater.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="repeater_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="repeater_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/repeater_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="RepeaterMod" extends="Prize">
    <Pickup gunMod="Repeater"/>
    <Visuals><AnimationGroup name="Idle" frameName="repeater" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Burst" slot="trigger" description="Three shots for each pull.">
    <Tuning burst="3" refire="1.7" damage="0.76" recoil="0.7"/>
    <HUD iconTexture="hud/descent/burst.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="burst_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="burst_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/burst_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="BurstMod" extends="Prize">
    <Pickup gunMod="Burst"/>
    <Visuals><AnimationGroup name="Idle" frameName="burst" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Siege" slot="trigger" description="Winds up, then strikes like a ram.">
    <Tuning refire="2.2" damage="3.4" windUp="0.3" recoil="3"/>
    <HUD iconTexture="hud/descent/siege.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="siege_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="siege_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/siege_fire_*.ogg"/>
      <Sound sound="WindUp" name="sounds/siege_windup_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="SiegeMod" extends="Prize">
    <Pickup gunMod="Siege"/>
    <Visuals><AnimationGroup name="Idle" frameName="siege" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Flywheel" slot="trigger" description="Starts slowly, and races while you hold it.">
    <Tuning refire="1.45" spinUp="1.3" recoil="0.6"/>
    <HUD iconTexture="hud/descent/flywheel.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="flywheel_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="flywheel_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/flywheel_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="FlywheelMod" extends="Prize">
    <Pickup gunMod="Flywheel"/>
    <Visuals><AnimationGroup name="Idle" frameName="flywheel" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Capacitor" slot="trigger"
                    description="Charges while it rests: up to five times the damage.">
    <Tuning restBoost="2" damage="1.1"/>
    <HUD iconTexture="hud/descent/capacitor.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="capacitor_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="capacitor_attack"
                 secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/capacitor_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="CapacitorMod" extends="Prize">
    <Pickup gunMod="Capacitor"/>
    <Visuals><AnimationGroup name="Idle" frameName="capacitor" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Kicker" slot="trigger"
                    description="Hits hard and throws you back. Jump and fire down to fly.">
    <Tuning damage="2" refire="1.4" push="13" recoil="2.5"/>
    <HUD iconTexture="hud/descent/kicker.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="kicker_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="kicker_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/kicker_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="KickerMod" extends="Prize">
    <Pickup gunMod="Kicker"/>
    <Visuals><AnimationGroup name="Idle" frameName="kicker" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- Effects on a hit -->
  <GunModDefinition name="Plain" slot="effect" description="Does nothing more than hit.">
    <HUD iconTexture="hud/descent/plain.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="plain_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="plain_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/plain_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="PlainMod" extends="Prize">
    <Pickup gunMod="Plain"/>
    <Visuals><AnimationGroup name="Idle" frameName="plain" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Brand" slot="effect" color="255,140,50" description="Sets enemies alight.">
    <Hook on="hit" inflicts="Burning"/>
    <HUD iconTexture="hud/descent/brand.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="brand_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="brand_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="BrandTrail" height="0.08"/>
    <Emit on="Ray" emitter="BrandTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/brand_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="BrandMod" extends="Prize">
    <Pickup gunMod="Brand"/>
    <Visuals><AnimationGroup name="Idle" frameName="brand" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Rime" slot="effect" color="130,210,255" description="Slows enemies to a crawl.">
    <Hook on="hit" chance="0.7" perDamage="30" inflicts="Slowed"/>
    <HUD iconTexture="hud/descent/rime.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="rime_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="rime_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="RimeTrail" height="0.08"/>
    <Emit on="Ray" emitter="RimeTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/rime_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="RimeMod" extends="Prize">
    <Pickup gunMod="Rime"/>
    <Visuals><AnimationGroup name="Idle" frameName="rime" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Storm" slot="effect" color="110,190,255"
                    description="Hits throw lightning, which jumps from enemy to enemy.">
    <Hook on="hit" chance="0.35" perDamage="30" spawns="Thunderclap"/>
    <HUD iconTexture="hud/descent/storm.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="storm_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="storm_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="ArcTrail" height="0.08"/>
    <Emit on="Ray" emitter="ArcTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/storm_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="StormMod" extends="Prize">
    <Pickup gunMod="Storm"/>
    <Visuals><AnimationGroup name="Idle" frameName="storm" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Powder" slot="effect" color="255,190,110" description="Hits explode.">
    <Hook on="hit" chance="0.45" perDamage="30" spawns="PowderPuff"/>
    <HUD iconTexture="hud/descent/powder.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="powder_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="powder_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="FuseTrail" height="0.08"/>
    <Emit on="Ray" emitter="FuseTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/powder_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="PowderMod" extends="Prize">
    <Pickup gunMod="Powder"/>
    <Visuals><AnimationGroup name="Idle" frameName="powder" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Leech" slot="effect" color="255,60,60" description="Hits heal you a little.">
    <Hook on="hit" chance="0.15" perDamage="30">
      <Gives health="1"/>
    </Hook>
    <HUD iconTexture="hud/descent/leech.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="leech_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="leech_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="LeechTrail" height="0.08"/>
    <Emit on="Ray" emitter="LeechTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/leech_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="LeechMod" extends="Prize">
    <Pickup gunMod="Leech"/>
    <Visuals><AnimationGroup name="Idle" frameName="leech" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Venom" slot="effect" color="150,230,90"
                    description="Poisons enemies, and their deaths spread it.">
    <Hook on="hit" inflicts="Envenomed"/>
    <Hook on="kill" spawns="Miasma"/>
    <HUD iconTexture="hud/descent/venom.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="venom_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="venom_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="VenomTrail" height="0.08"/>
    <Emit on="Ray" emitter="VenomTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/venom_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="VenomMod" extends="Prize">
    <Pickup gunMod="Venom"/>
    <Visuals><AnimationGroup name="Idle" frameName="venom" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <GunModDefinition name="Vortex" slot="effect" color="200,140,255"
                    description="Hits drag enemies together, and daze them.">
    <Hook on="hit" chance="0.25" perDamage="30" spawns="Maelstrom"/>
    <HUD iconTexture="hud/descent/vortex.png">
      <Animation name="Idle" spriteSheet="sprites/ruinbolt.png" frameName="vortex_idle"/>
      <Animation name="Attack" spriteSheet="sprites/ruinbolt.png" frameName="vortex_attack" secondsPerFrame="0.05"/>
    </HUD>
    <Emit on="Alive" emitter="VoidTrail" height="0.08"/>
    <Emit on="Ray" emitter="VoidTrail" height="-0.12" forward="1.5"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/vortex_fire_*.ogg"/>
    </Sounds>
  </GunModDefinition>
  <ActorDefinition name="VortexMod" extends="Prize">
    <Pickup gunMod="Vortex"/>
    <Visuals><AnimationGroup name="Idle" frameName="vortex" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>
</Definitions>
