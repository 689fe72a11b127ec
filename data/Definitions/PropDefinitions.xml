<Definitions>
  <!-- A prop's size is its frame's, at 80 pixels to a tile; at 64 for the statue and the tree. -->
  <ActorDefinition name="Prop" isTemplate="true" visible="true" isShootable="false">
    <Visuals billboardType="WorldUpFacing" renderLit="true" renderRounded="true"/>
  </ActorDefinition>

  <!-- The Crypt -->
  <ActorDefinition name="Brazier" extends="Prop">
    <Collision radius="0.22" height="0.6" collidesWithActors="true"/>
    <Light color="255,150,70" intensity="2.4" radius="5" height="1.15" flicker="0.25"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.6,1.2" pivot="0.5,0.01">
      <AnimationGroup name="Idle" frameName="brazier" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
    <Emit on="Alive" emitter="Embers" height="0.85"/>
    <Sounds>
      <Sound sound="Alive" name="sounds/fire_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Torch" extends="Prop">
    <Collision radius="0.1" height="1" collidesWithActors="true"/>
    <Light color="255,160,84" intensity="1.8" radius="4.5" height="1.2" flicker="0.3"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.4,1.3" pivot="0.5,0.01">
      <AnimationGroup name="Idle" frameName="torch" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alive" name="sounds/fire_alive_1.ogg" volume="0.5"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Candelabrum" extends="Prop">
    <Collision radius="0.14" height="0.85" collidesWithActors="true"/>
    <Light color="255,196,124" intensity="1.5" radius="4.5" height="1.05" flicker="0.12"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.6,1" pivot="0.5,0.013">
      <AnimationGroup name="Idle" frameName="candelabrum" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Chandelier" extends="Prop">
    <Collision height="2"/>
    <Physics hangs="true"/>
    <Light color="255,186,110" intensity="1.7" radius="5" height="0.3" flicker="0.1"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="1,2" pivot="0.5,0">
      <AnimationGroup name="Idle" frameName="chandelier" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="GhostLamp" extends="Prop">
    <Collision radius="0.16" height="0.7" collidesWithActors="true"/>
    <Light color="80,190,255" intensity="1.6" radius="4.5" height="1.05" flicker="0.2"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.5,1.2" pivot="0.5,0.01">
      <AnimationGroup name="Idle" frameName="ghost_lamp" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
    <Emit on="Alive" emitter="Motes" height="0.9"/>
  </ActorDefinition>
  <ActorDefinition name="Candles" extends="Prop">
    <Light color="255,190,110" intensity="1.2" radius="3" height="0.55" flicker="0.15"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.6,0.5" pivot="0.5,0.025">
      <AnimationGroup name="Idle" frameName="candles" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Statue" extends="Prop">
    <Collision radius="0.32" height="1.7" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.875,1.875" pivot="0.5,0.008">
      <AnimationGroup name="Idle" frameName="statue"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Urn" extends="Prop">
    <Collision radius="0.16" height="0.5" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.5,0.6" pivot="0.5,0.021">
      <AnimationGroup name="Idle" frameName="urn"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Headstone" extends="Prop">
    <Collision radius="0.17" height="0.5" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.5,0.6" pivot="0.5,0.021">
      <AnimationGroup name="Idle" frameName="headstone"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadTree" extends="Prop">
    <Collision radius="0.2" height="2" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/crypt_props.png" size="2.75,2.875" pivot="0.5,0.005">
      <AnimationGroup name="Idle" frameName="dead_tree"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="BonePile" extends="Prop">
    <Visuals spriteSheet="sprites/crypt_props.png" size="0.8,0.4" pivot="0.5,0.031">
      <AnimationGroup name="Idle" frameName="bone_pile"/>
    </Visuals>
  </ActorDefinition>

  <!-- The Library -->
  <ActorDefinition name="CrystalBall" extends="Prop">
    <Collision radius="0.2" height="0.9" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/library_props.png" size="0.6,1" pivot="0.5,0.013">
      <AnimationGroup name="Idle" frameName="crystal_ball"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Lectern" extends="Prop">
    <Collision radius="0.2" height="0.7" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/library_props.png" size="0.6,0.8" pivot="0.5,0.016">
      <AnimationGroup name="Idle" frameName="lectern"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="BookPile" extends="Prop">
    <Visuals spriteSheet="sprites/library_props.png" size="0.7,0.6" pivot="0.5,0.021">
      <AnimationGroup name="Idle" frameName="book_pile"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Orrery" extends="Prop">
    <Collision radius="0.25" height="0.95" collidesWithActors="true"/>
    <Light color="255,220,150" intensity="1.2" radius="3.5" height="0.7" flicker="0"/>
    <Visuals spriteSheet="sprites/library_props.png" size="0.7,1.1" pivot="0.5,0.011">
      <AnimationGroup name="Idle" frameName="orrery" secondsPerFrame="0.14" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Desk" extends="Prop">
    <Collision radius="0.38" height="0.42" collidesWithActors="true"/>
    <Light color="255,196,124" intensity="1.3" radius="3.5" height="0.85" flicker="0.12"/>
    <Visuals spriteSheet="sprites/library_props.png" size="1,0.8" pivot="0.5,0.016">
      <AnimationGroup name="Idle" frameName="desk" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="SuitOfArmor" extends="Prop">
    <Collision radius="0.22" height="1.1" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/library_props.png" size="0.9,1.4" pivot="0.5,0.009">
      <AnimationGroup name="Idle" frameName="suit_of_armor"/>
    </Visuals>
  </ActorDefinition>

  <!-- The Foundry -->
  <ActorDefinition name="Anvil" extends="Prop">
    <Collision radius="0.26" height="0.5" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.8,0.6" pivot="0.5,0.021">
      <AnimationGroup name="Idle" frameName="anvil"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Crucible" extends="Prop">
    <Collision radius="0.34" height="0.6" collidesWithActors="true"/>
    <Light color="255,130,50" intensity="2" radius="4.5" height="1" flicker="0.2"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.9,1" pivot="0.5,0.013">
      <AnimationGroup name="Idle" frameName="crucible" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
    <Emit on="Alive" emitter="Embers" height="0.8"/>
    <Sounds>
      <Sound sound="Alive" name="sounds/fire_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Ingots" extends="Prop">
    <Collision radius="0.28" height="0.35" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.8,0.5" pivot="0.5,0.025">
      <AnimationGroup name="Idle" frameName="ingots"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="PowderKeg" extends="Prop" isShootable="true" health="20" bleeds="false"
                   drops="Explosion">
    <Collision radius="0.2" height="0.55" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.5,0.7" pivot="0.5,0.018">
      <AnimationGroup name="Idle" frameName="powder_keg"/>
    </Visuals>
    <OnDeath weapon="PowderBlast"/>
  </ActorDefinition>
  <ActorDefinition name="ChainHook" extends="Prop">
    <Collision height="2"/>
    <Physics hangs="true"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.3,2" pivot="0.5,0">
      <AnimationGroup name="Idle" frameName="chain_hook"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Gibbet" extends="Prop">
    <Collision height="2"/>
    <Physics hangs="true"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.5,2" pivot="0.5,0">
      <AnimationGroup name="Idle" frameName="gibbet"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Lantern" extends="Prop">
    <Collision height="1"/>
    <Physics hangs="true"/>
    <Light color="255,170,90" intensity="1.7" radius="4.5" height="0.1" flicker="0.12"/>
    <Visuals spriteSheet="sprites/foundry_props.png" size="0.4,1" pivot="0.5,0">
      <AnimationGroup name="Idle" frameName="lantern" secondsPerFrame="0.09" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <!-- Only a light: for lava and furnaces, whose textures are its source. -->
  <ActorDefinition name="FireGlow">
    <Light color="255,110,40" intensity="3" radius="6.5" height="1.2" flicker="0.12"/>
    <Sounds>
      <Sound sound="Alive" name="sounds/fire_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- The Ramparts -->
  <ActorDefinition name="Banner" extends="Prop">
    <Collision radius="0.1" height="1.8" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/rampart_props.png" size="0.8,2" pivot="0.5,0.006">
      <AnimationGroup name="Idle" frameName="banner" secondsPerFrame="0.12" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Cannon" extends="Prop">
    <Collision radius="0.4" height="0.55" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/rampart_props.png" size="1.2,0.7" pivot="0.5,0.018">
      <AnimationGroup name="Idle" frameName="cannon"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Gargoyle" extends="Prop">
    <Collision radius="0.24" height="1" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/rampart_props.png" size="0.9,1.2" pivot="0.5,0.01">
      <AnimationGroup name="Idle" frameName="gargoyle"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Crates" extends="Prop">
    <Collision radius="0.38" height="0.7" collidesWithActors="true"/>
    <Visuals spriteSheet="sprites/rampart_props.png" size="0.9,0.8" pivot="0.5,0.016">
      <AnimationGroup name="Idle" frameName="crates"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="PortalGlow">
    <Light color="70,170,255" intensity="2" radius="5" height="1" flicker="0.1"/>
  </ActorDefinition>

  <!-- Only sounds -->
  <ActorDefinition name="Drips">
    <Sounds>
      <Sound sound="Alive" name="sounds/drips_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Wind">
    <Sounds>
      <Sound sound="Alive" name="sounds/wind_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Machinery">
    <Sounds>
      <Sound sound="Alive" name="sounds/machinery_alive_1.ogg"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
