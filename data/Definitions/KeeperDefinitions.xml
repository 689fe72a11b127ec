<!-- The player of Vigil, who fights with spells, and the upgrades that are offered between waves. -->
<Definitions>
  <ActorDefinition name="Keeper" extends="Warden" canBePossessed="false">
    <Inventory>
      <Weapon name="Sceptre"/>
    </Inventory>
    <Spells>
      <Spell name="Keeper's Fireball"/>
      <Spell name="Keeper's Nova"/>
      <Spell name="Keeper's Lightning"/>
      <Spell name="Keeper's Bulwark"/>
    </Spells>
  </ActorDefinition>

  <!-- For stragglers, while the spells cool: three darts to a Grimoire. -->
  <WeaponDefinition name="Sceptre" refireTime="0.3" switchTime="0.2" preference="1" recoil="0.3"
                    projectileCount="1" projectileActor="SceptreDart" projectileSpeed="28">
    <Flash color="190,130,255" intensity="0.8" radius="3" seconds="0.08"/>
    <HUD iconTexture="hud/sceptre.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/sceptre.png" frameName="idle" secondsPerFrame="0.2"/>
      <Animation name="Attack" spriteSheet="sprites/sceptre.png" frameName="attack" secondsPerFrame="0.06"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/wisp_fire_*.ogg" volume="0.6"/>
    </Sounds>
  </WeaponDefinition>
  <ActorDefinition name="SceptreDart" extends="ArcBolt">
    <Collision damageOnCollide="11~13"/>
    <Light color="190,130,255"/>
    <Visuals tint="255,170,255"/>
  </ActorDefinition>

  <WeaponDefinition name="Keeper's Fireball" extends="Fireball" refireTime="2.5"/>
  <WeaponDefinition name="Keeper's Nova" extends="Frost Nova" refireTime="9"/>
  <WeaponDefinition name="Keeper's Lightning" extends="Chain Lightning" refireTime="6" rayJumps="3"/>
  <WeaponDefinition name="Keeper's Bulwark" extends="Bulwark" refireTime="6"/>

  <UpgradeDefinition name="Kindling" spell="Keeper's Fireball" cooldown="0.75" limit="3"
                     description="Fireball cools a quarter sooner"/>
  <UpgradeDefinition name="Forked flame" spell="Keeper's Fireball" becomes="Forked fireball"
                     description="Three fireballs, in a fan"/>
  <UpgradeDefinition name="Firestorm" spell="Keeper's Fireball" becomes="Firestorm" needs="Forked flame"
                     description="Seven, in a wide fan"/>
  <WeaponDefinition name="Forked fireball" extends="Keeper's Fireball" projectileCount="3" projectileCone="36" spread="fan"/>
  <WeaponDefinition name="Firestorm" extends="Forked fireball" projectileCount="7" projectileCone="84"/>

  <UpgradeDefinition name="Long winter" spell="Keeper's Nova" cooldown="0.7" limit="2"
                     description="Frost Nova cools much sooner"/>
  <UpgradeDefinition name="Killing frost" spell="Keeper's Nova" becomes="Killing nova"
                     description="Frost Nova slays nearby Grimoires"/>
  <UpgradeDefinition name="Blizzard" spell="Keeper's Nova" becomes="Blizzard" needs="Killing frost"
                     description="It fills the room, and hurls them back"/>
  <WeaponDefinition name="Killing nova" extends="Keeper's Nova">
    <Blast damage="80"/>
  </WeaponDefinition>
  <WeaponDefinition name="Blizzard" extends="Killing nova">
    <Blast range="10" impulse="22"/>
  </WeaponDefinition>

  <UpgradeDefinition name="Gathering storm" spell="Keeper's Lightning" cooldown="0.75" limit="3"
                     description="Lightning cools a quarter sooner"/>
  <UpgradeDefinition name="Long chain" spell="Keeper's Lightning" becomes="Long lightning"
                     description="Lightning strikes nine, further apart"/>
  <UpgradeDefinition name="Thunderbolt" spell="Keeper's Lightning" becomes="Thunderbolt" needs="Long chain"
                     description="Each takes three times the harm"/>
  <WeaponDefinition name="Long lightning" extends="Keeper's Lightning" rayJumps="8" rayJumpRange="7"/>
  <WeaponDefinition name="Thunderbolt" extends="Long lightning" rayDamage="120~144"/>

  <UpgradeDefinition name="Mason" spell="Keeper's Bulwark" cooldown="0.5" description="Bulwarks twice as often"/>
  <UpgradeDefinition name="Rampart" spell="Keeper's Bulwark" becomes="Rampart" description="A Bulwark twice as wide and thick"/>
  <UpgradeDefinition name="Rookery" spell="Keeper's Bulwark" becomes="Rookery" needs="Rampart"
                     description="Each Bulwark hatches two chickens"/>
  <WeaponDefinition name="Rampart" extends="Keeper's Bulwark">
    <Wall width="5.2" thickness="1.2" distance="2.2"/>
  </WeaponDefinition>
  <WeaponDefinition name="Rookery" extends="Rampart">
    <Summon count="2" distance="0.7" limit="12">
      <Actor name="Chicken"/>
    </Summon>
  </WeaponDefinition>

  <UpgradeDefinition name="Rebinding" icon="hud/ward.png" mends="0.5" limit="255" description="Mends half of the tome"/>
  <UpgradeDefinition name="Second wind" icon="hud/health.png" health="75" limit="255" description="75 more health"/>
  <UpgradeDefinition name="Clear mind" icon="hud/fury.png" cooldown="0.88" limit="3" description="Every spell cools sooner"/>
</Definitions>
