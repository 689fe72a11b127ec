<Definitions>
  <ItemDefinition name="Bullets" isAmmo="true" limit="120" icon="hud/bullets.png"/>
  <ItemDefinition name="Shells" isAmmo="true" limit="40" icon="hud/shells.png"/>
  <ItemDefinition name="Charges" isAmmo="true" limit="240" icon="hud/charges.png"/>
  <ItemDefinition name="Bombs" isAmmo="true" limit="20" icon="hud/bombs.png"/>

  <ItemDefinition name="SunKey" title="sun key" isKept="false" icon="hud/sun_key.png" color="255,206,72"/>
  <ItemDefinition name="MoonKey" title="moon key" isKept="false" icon="hud/moon_key.png" color="150,196,255"/>
  <ItemDefinition name="SkullKey" title="skull key" isKept="false" icon="hud/skull_key.png" color="240,110,100"/>

  <ItemDefinition name="Ward" seconds="20" damageTaken="0" tint="255,225,140,36" icon="hud/ward.png"/>
  <!-- Each weapon says what Fury does to it. -->
  <ItemDefinition name="Fury" seconds="30" tint="255,40,20,28" icon="hud/fury.png"/>
  <ItemDefinition name="Veil" seconds="45" enemyAimError="25" tint="150,90,220,24" icon="hud/veil.png"/>
  <ItemDefinition name="Salamander" seconds="45" guardsFromFloors="true" tint="90,200,60,16"
                  icon="hud/salamander.png"/>

  <ActorDefinition name="Pickup" isTemplate="true" visible="true" isShootable="false">
    <Collision radius="0.3" height="0.45" collidesWithWorld="true" stopsRays="false" stopsProjectiles="false"/>
    <Physics simulated="true" drag="8"/>
    <Visuals spriteSheet="sprites/pickups.png" size="0.9,0.7" pivot="0.5,0.03" billboardType="WorldUpOpposing"
             renderLit="true"/>
    <Sounds>
      <Sound sound="Pickup" name="sounds/ammo_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Health and armour -->
  <ActorDefinition name="HealthVial" extends="Pickup">
    <Pickup health="10" message="A vial of cordial"/>
    <Visuals><AnimationGroup name="Idle" frameName="vial" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/health_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="HealthFlask" extends="Pickup">
    <Pickup health="35" message="A flask of cordial"/>
    <Visuals><AnimationGroup name="Idle" frameName="flask" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/health_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Helm" extends="Pickup">
    <Pickup armor="25" message="A helm"/>
    <Visuals><AnimationGroup name="Idle" frameName="helm" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/armour_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Cuirass" extends="Pickup">
    <Pickup armor="100" armorLimit="150" message="A warden's cuirass"/>
    <Visuals><AnimationGroup name="Idle" frameName="cuirass" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/armour_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Ammunition -->
  <ActorDefinition name="BulletBox" extends="Pickup">
    <Pickup message="Bullets">
      <Item name="Bullets" amount="12"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="bullets" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>
  <ActorDefinition name="ShellBelt" extends="Pickup">
    <Pickup message="Shells">
      <Item name="Shells" amount="6"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="shells" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>
  <ActorDefinition name="ChargeJar" extends="Pickup">
    <Pickup message="A jar of lightning">
      <Item name="Charges" amount="40"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="charges" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>
  <ActorDefinition name="BombRack" extends="Pickup">
    <Pickup message="Bombs">
      <Item name="Bombs" amount="3"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="bombs" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- Weapons -->
  <ActorDefinition name="MacePickup" extends="Pickup">
    <Pickup weapon="Mace" isAlwaysTaken="true" isTreasure="true" message="A warden's Mace"/>
    <Visuals><AnimationGroup name="Idle" frameName="mace" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="RevolverPickup" extends="Pickup">
    <Pickup weapon="Revolver" message="The Revolver">
      <Item name="Bullets" amount="18"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="revolver" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ScattergunPickup" extends="Pickup">
    <Pickup weapon="Scattergun" message="The Scattergun">
      <Item name="Shells" amount="8"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="scattergun" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ArcCasterPickup" extends="Pickup">
    <Pickup weapon="Arc Caster" message="The Arc Caster">
      <Item name="Charges" amount="60"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="arc_caster" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="LancePickup" extends="Pickup">
    <Pickup weapon="Lance" message="The Lance">
      <Item name="Charges" amount="40"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="lance" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="MortarPickup" extends="Pickup">
    <Pickup weapon="Mortar" message="The Mortar">
      <Item name="Bombs" amount="4"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="mortar" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/weapon_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Keys -->
  <ActorDefinition name="SunKeyPickup" extends="Pickup">
    <Pickup message="The sun key">
      <Item name="SunKey"/>
    </Pickup>
    <Light color="255,200,90" intensity="1.2" radius="2" height="0.4"/>
    <Visuals><AnimationGroup name="Idle" frameName="sun_key" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/key_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="MoonKeyPickup" extends="Pickup">
    <Pickup message="The moon key">
      <Item name="MoonKey"/>
    </Pickup>
    <Light color="90,190,255" intensity="1.2" radius="2" height="0.4"/>
    <Visuals><AnimationGroup name="Idle" frameName="moon_key" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/key_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="SkullKeyPickup" extends="Pickup">
    <Pickup message="The skull key">
      <Item name="SkullKey"/>
    </Pickup>
    <Light color="255,70,50" intensity="1.2" radius="2" height="0.4"/>
    <Visuals><AnimationGroup name="Idle" frameName="skull_key" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/key_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Powers -->
  <ActorDefinition name="WardPickup" extends="Pickup">
    <Pickup isAlwaysTaken="true" isTreasure="true" message="Ward: nothing can harm you">
      <Item name="Ward"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="ward" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/power_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="FuryPickup" extends="Pickup">
    <Pickup isAlwaysTaken="true" isTreasure="true" message="Fury: you strike three times as hard">
      <Item name="Fury"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="fury" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/power_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="VeilPickup" extends="Pickup">
    <Pickup isAlwaysTaken="true" isTreasure="true" message="Veil: their aim strays">
      <Item name="Veil"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="veil" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/power_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="SalamanderPickup" extends="Pickup">
    <Pickup isAlwaysTaken="true" isTreasure="true" message="Salamander boots: walk on fire">
      <Item name="Salamander"/>
    </Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="salamander" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
    <Sounds>
      <Sound sound="Pickup" name="sounds/power_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
