<Definitions>
  <!-- The player's. A die roll is the range from its least to its most. -->
  <WeaponDefinition name="HandWeapon" isTemplate="true" switchTime="32t" spread="flat" rayRange="2048u"
                    rayCone="11.2" rayDamage="5~15">
    <Flash intensity="0.5" radius="5"/>
    <HUD reticleTexture="hud/crosshair.png" reticleSize="20,20"/>
  </WeaponDefinition>
  <WeaponDefinition name="Fist" extends="HandWeapon" windUpTime="4t" refireTime="17t" rayCount="1"
                    rayRange="64u" rayDamage="2~20" boostedBy="Berserk" boost="10" preference="1">
    <Flash intensity="0"/>
    <HUD sprite="PUNG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="BC4 D5 C4 B5"/>
    </HUD>
    <Sounds>
      <Sound sound="Hit" name="wad/DSPUNCH"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="Chainsaw" extends="HandWeapon" refireTime="8t" burstCount="2" burstTime="4t"
                    rayCount="1" rayRange="65u" rayDamage="2~20" knocksBack="false" preference="4">
    <Flash intensity="0"/>
    <HUD sprite="SAWG">
      <Animation name="Idle" frames="CD4"/>
      <Animation name="Attack" frames="AB4"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSSAWFUL"/>
      <Sound sound="Hit" name="wad/DSSAWHIT"/>
      <Sound sound="Equip" name="wad/DSSAWUP"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="Pistol" extends="HandWeapon" windUpTime="4t" refireTime="14t" rayCount="1"
                    exactShots="1" ammo="Bullets" preference="5">
    <HUD sprite="PISG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="A4 B6 C4 B5"/>
      <Animation name="Flash" frames="PISF:A7+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSPISTOL"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="Shotgun" extends="HandWeapon" windUpTime="3t" refireTime="37t" rayCount="7"
                    ammo="Shells" preference="6">
    <HUD sprite="SHTG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="A10 BC5 D4 CB5 A10"/>
      <Animation name="Flash" frames="SHTF:A4+ B3+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSSHOTGN"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="SuperShotgun" extends="HandWeapon" windUpTime="3t" refireTime="51t" rayCount="20"
                    rayCone="22.4" verticalCone="14.2" ammo="Shells" ammoUse="2" preference="8">
    <HUD sprite="SHT2">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="A10 B-F7 GH6 A5"/>
      <Animation name="Flash" frames="I4+ J3+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSDSHTGN"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="Chaingun" extends="HandWeapon" refireTime="8t" burstCount="2" burstTime="4t"
                    rayCount="1" exactShots="2" ammo="Bullets" preference="7">
    <HUD sprite="CHGG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="AB4"/>
      <Animation name="Flash" frames="CHGF:A2+ B2+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSPISTOL"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="RocketLauncher" extends="HandWeapon" windUpTime="8t" refireTime="20t"
                    projectileCount="1" projectileActor="Rocket" projectileSpeed="700u" ammo="Rockets"
                    preference="3">
    <HUD sprite="MISG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="B20"/>
      <Animation name="Flash" frames="MISF:A3+ B-D3+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSRLAUNC"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="PlasmaRifle" extends="HandWeapon" refireTime="3t" projectileCount="1"
                    projectileActor="PlasmaBall" projectileSpeed="875u" ammo="Cells" preference="9">
    <Flash color="120,150,255"/>
    <HUD sprite="PLSG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="A4 B20"/>
      <Animation name="Flash" frames="PLSF:A2+ B2+"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="wad/DSPLASMA"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="BFG9000" extends="HandWeapon" windUpTime="30t" refireTime="40t"
                    projectileCount="1" projectileActor="BFGBall" projectileSpeed="875u" ammo="Cells"
                    ammoUse="40" preference="2">
    <Flash color="110,255,110"/>
    <HUD sprite="BFGG">
      <Animation name="Idle" frames="A"/>
      <Animation name="Attack" frames="A20 B40"/>
      <Animation name="Flash" frames="BFGF:A4+ B6+"/>
    </HUD>
    <Sounds>
      <Sound sound="WindUp" name="wad/DSBFG"/>
    </Sounds>
  </WeaponDefinition>

  <!-- What deaths set off -->
  <WeaponDefinition name="Explosion">
    <Blast ignoresHeight="true" damage="128" range="128u"/>
  </WeaponDefinition>
  <WeaponDefinition name="BFGSpray" rayCount="40" rayCone="90" spread="fan" raysSeek="true" rayRange="1024u"
                    rayDamage="52~83" rayMark="BFGExtra"/>
  <WeaponDefinition name="SoulBurst">
    <Summon count="3" distance="74u" limit="21">
      <Actor name="LostSoul"/>
    </Summon>
  </WeaponDefinition>
  <WeaponDefinition name="CubeHatch">
    <Summon crushes="true" effect="SpawnFire">
      <Actor name="DoomImp" weight="50"/>
      <Actor name="Demon" weight="40"/>
      <Actor name="Spectre" weight="30"/>
      <Actor name="Cacodemon" weight="30"/>
      <Actor name="Fatso" weight="30"/>
      <Actor name="HellKnight" weight="24"/>
      <Actor name="Arachnotron" weight="20"/>
      <Actor name="PainElemental" weight="10"/>
      <Actor name="Revenant" weight="10"/>
      <Actor name="BaronOfHell" weight="10"/>
      <Actor name="Archvile" weight="2"/>
    </Summon>
  </WeaponDefinition>

  <!-- Monsters' guns -->
  <WeaponDefinition name="Gun" isTemplate="true" rayCount="1" rayCone="44.8" spread="flat" rayRange="2048u"
                    rayDamage="3~15">
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1500"/>
    <Flash intensity="0.4" radius="3"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSSHOTGN"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="ZombieRifle" extends="Gun" windUpTime="10t" refireTime="26t" holdTime="26t">
    <Sounds>
      <Sound sound="Fire" name="wad/DSPISTOL"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="SergeantShotgun" extends="Gun" rayCount="3" windUpTime="10t" refireTime="30t"
                    holdTime="30t"/>
  <WeaponDefinition name="GunnerChaingun" extends="Gun" burstCount="2" burstTime="4.5t" isSustained="true"
                    windUpTime="10t" refireTime="19t" holdTime="19t"/>
  <WeaponDefinition name="GuardGun" extends="Gun" burstCount="2" burstTime="12.5t" isSustained="true"
                    windUpTime="20t" refireTime="35t" holdTime="35t"/>
  <WeaponDefinition name="MastermindChaingun" extends="Gun" rayCount="3" burstCount="2" burstTime="4.5t"
                    isSustained="true" windUpTime="20t" refireTime="29t" holdTime="29t">
    <Use sureRange="192u" doubtRange="512u" leastChance="0.22" range="1500"/>
  </WeaponDefinition>

  <!-- Their claws -->
  <WeaponDefinition name="Claw" isTemplate="true" meleeCount="1" meleeArc="180" meleeRange="44u"
                    meleeReachesEdge="true" animation="Melee"/>
  <WeaponDefinition name="ImpClaw" extends="Claw" meleeDamage="3~24" windUpTime="16t" refireTime="22t"
                    holdTime="22t">
    <Sounds>
      <Sound sound="Hit" name="wad/DSCLAW"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="DemonBite" extends="Claw" meleeDamage="4~40" windUpTime="16t" refireTime="24t"
                    holdTime="24t">
    <Sounds>
      <Sound sound="WindUp" name="wad/DSSGTATK"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="CacodemonBite" extends="Claw" meleeDamage="10~60" windUpTime="10t"
                    refireTime="15t" holdTime="15t"/>
  <WeaponDefinition name="BaronClaw" extends="Claw" meleeDamage="10~80" windUpTime="16t" refireTime="24t"
                    holdTime="24t">
    <Sounds>
      <Sound sound="Hit" name="wad/DSCLAW"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="RevenantFist" extends="Claw" meleeDamage="6~60" windUpTime="12t" refireTime="18t"
                    holdTime="18t">
    <Sounds>
      <Sound sound="WindUp" name="wad/DSSKESWG"/>
      <Sound sound="Hit" name="wad/DSSKEPCH"/>
    </Sounds>
  </WeaponDefinition>

  <!-- Their missiles -->
  <WeaponDefinition name="Spit" isTemplate="true" projectileCount="1">
    <Flash intensity="0"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSFIRSHT"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="ImpFire" extends="Spit" projectileActor="DoomImpBall" projectileSpeed="350u"
                    windUpTime="16t" refireTime="22t" holdTime="22t">
    <Use sureRange="64u" doubtRange="256u" leastChance="0.22" range="1500"/>
  </WeaponDefinition>
  <WeaponDefinition name="CacodemonFire" extends="Spit" projectileActor="CacodemonBall"
                    projectileSpeed="350u" windUpTime="10t" refireTime="15t" holdTime="15t">
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1500"/>
  </WeaponDefinition>
  <WeaponDefinition name="BaronFire" extends="Spit" projectileActor="BaronBall" projectileSpeed="525u"
                    windUpTime="16t" refireTime="24t" holdTime="24t">
    <Use sureRange="64u" doubtRange="256u" leastChance="0.22" range="1500"/>
  </WeaponDefinition>
  <WeaponDefinition name="RevenantLauncher" extends="Spit" projectileActor="RevenantTracer"
                    projectileSpeed="350u" windUpTime="10t" refireTime="30t" holdTime="30t">
    <Use sureRange="64u" doubtRange="512u" leastChance="0.22" range="1500" leastRange="260u"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSSKEATK"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="FatsoCannons" extends="Spit" projectileActor="FatShot" projectileSpeed="700u"
                    windUpTime="20t" refireTime="80t" holdTime="80t" projectileCount="2" projectileCone="44"
                    spread="flat" burstCount="3" burstTime="20t">
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1500"/>
    <Sounds>
      <Sound sound="WindUp" name="wad/DSMANATK"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="ArachnotronGun" extends="Spit" projectileActor="ArachnotronPlasma"
                    projectileSpeed="875u" windUpTime="20t" refireTime="29t" holdTime="29t" burstTime="9t"
                    isSustained="true">
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1500"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSPLASMA"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="CyberdemonLauncher" extends="Spit" projectileActor="Rocket" projectileSpeed="700u"
                    windUpTime="6t" refireTime="66t" holdTime="66t" burstCount="3" burstTime="24t">
    <Use sureRange="192u" doubtRange="512u" leastChance="0.375" range="1500"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSRLAUNC"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="CubeSpitter" extends="Spit" refireTime="150t" projectileActor="SpawnShot"
                    projectileSpeed="350u" projectileGoal="BossTarget">
    <Use range="1500" needsSight="false"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSBOSPIT"/>
    </Sounds>
  </WeaponDefinition>

  <!-- And the rest -->
  <WeaponDefinition name="SoulCharge" windUpTime="10t" refireTime="14t">
    <Charge speed="700u" damage="3~24"/>
    <Use sureRange="192u" doubtRange="512u" leastChance="0.22" range="1500"/>
    <Sounds>
      <Sound sound="Fire" name="wad/DSSKLATK"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="SoulSpit" windUpTime="15t" refireTime="15t" holdTime="15t">
    <Summon distance="74u" limit="21">
      <Actor name="LostSoul"/>
    </Summon>
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1500"/>
  </WeaponDefinition>
  <WeaponDefinition name="ArchvileFlame" targetMark="ArchvileFire" windUpTime="66t" refireTime="94t"
                    holdTime="94t">
    <Blast ignoresHeight="true" damage="90" range="90u" isAtTarget="true" lift="350u"/>
    <Use sureRange="192u" doubtRange="256u" leastChance="0.22" range="1088u"/>
    <Sounds>
      <Sound sound="WindUp" name="wad/DSVILATK"/>
      <Sound sound="Hit" name="wad/DSBAREXP"/>
    </Sounds>
  </WeaponDefinition>
  <WeaponDefinition name="ArchvileRaise" raiseRange="48u" animation="Cast" windUpTime="0t" refireTime="30t"
                    holdTime="30t">
    <Sounds>
      <Sound sound="Fire" name="wad/DSSLOP"/>
    </Sounds>
  </WeaponDefinition>
</Definitions>
