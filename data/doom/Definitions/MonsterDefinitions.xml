<Definitions>
  <ActorDefinition name="Monster" extends="Sprite" isTemplate="true" faction="Demon" corpseLifetime="-1">
    <Collision collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" turnSpeed="720" drag="3.445" walkingDrag="16" airControl="0" stepHeight="24u"
             furthestDrop="24u" corpseSlides="true"/>
    <Camera eyeHeight="41u"/>
    <AI aiEnabled="true" behavior="pursue" sightRadius="1500" sightAngle="180" senseRadius="64u"
        hearingRadius="1500"/>
  </ActorDefinition>
  <ActorDefinition name="ZombieMan" extends="Monster" doomType="3004" health="20" painChance="0.781"
                   painTime="6t" kind="ZombieMan" riseTime="25t" drops="Clip">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="70u"/>
    <AI reactionTime="32t" decisionTime="4t~64t" grudgeTime="400t"/>
    <Visuals sprite="POSS">
      <AnimationGroup name="Walk" frames="A-D8" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="E10 F8+ E8"/>
      <AnimationGroup name="Hurt" frames="G6"/>
      <AnimationGroup name="Death" frames="H-L5"/>
      <AnimationGroup name="Gib" frames="M-U5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSPOSIT1"/>
      <Sound sound="Alert" name="wad/DSPOSIT2"/>
      <Sound sound="Alert" name="wad/DSPOSIT3"/>
      <Sound sound="Death" name="wad/DSPODTH1"/>
      <Sound sound="Death" name="wad/DSPODTH2"/>
      <Sound sound="Death" name="wad/DSPODTH3"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSPOSACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="ZombieRifle"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="ShotgunGuy" extends="Monster" doomType="9" health="30" painChance="0.664"
                   painTime="6t" kind="ShotgunGuy" riseTime="25t" drops="ShotgunPickup">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="93u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="SPOS">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="E10 F10+ E10"/>
      <AnimationGroup name="Hurt" frames="G6"/>
      <AnimationGroup name="Death" frames="H-L5"/>
      <AnimationGroup name="Gib" frames="M-U5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSPOSIT1"/>
      <Sound sound="Alert" name="wad/DSPOSIT2"/>
      <Sound sound="Alert" name="wad/DSPOSIT3"/>
      <Sound sound="Death" name="wad/DSPODTH1"/>
      <Sound sound="Death" name="wad/DSPODTH2"/>
      <Sound sound="Death" name="wad/DSPODTH3"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSPOSACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="SergeantShotgun"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="ChaingunGuy" extends="Monster" doomType="65" health="70" painChance="0.664"
                   painTime="6t" kind="ChaingunGuy" riseTime="35t" drops="ChaingunPickup">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="93u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="CPOS">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="E10 (FE4+ F1)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="G6"/>
      <AnimationGroup name="Death" frames="H-N5"/>
      <AnimationGroup name="Gib" frames="O-T5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSPOSIT1"/>
      <Sound sound="Alert" name="wad/DSPOSIT2"/>
      <Sound sound="Alert" name="wad/DSPOSIT3"/>
      <Sound sound="Death" name="wad/DSPODTH1"/>
      <Sound sound="Death" name="wad/DSPODTH2"/>
      <Sound sound="Death" name="wad/DSPODTH3"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSPOSACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="GunnerChaingun"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="WolfensteinSS" extends="Monster" doomType="84" health="50" painChance="0.664"
                   painTime="6t" kind="WolfensteinSS" riseTime="25t" drops="Clip">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="93u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="SSWV">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="E10 (F10 G4+ F6 G4+ F1)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="H6"/>
      <AnimationGroup name="Death" frames="I-M5"/>
      <AnimationGroup name="Gib" frames="N-V5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSSSSIT"/>
      <Sound sound="Death" name="wad/DSSSDTH"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSPOSACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="GuardGun"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="DoomImp" extends="Monster" doomType="3001" health="60" painChance="0.781"
                   painTime="4t" kind="DoomImp" riseTime="25t">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="93u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="TROO">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="EF8 G6"/>
      <AnimationGroup name="Hurt" frames="H4"/>
      <AnimationGroup name="Death" frames="IJ8 K-M6"/>
      <AnimationGroup name="Gib" frames="N-U5"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSBGSIT1"/>
      <Sound sound="Alert" name="wad/DSBGSIT2"/>
      <Sound sound="Death" name="wad/DSBGDTH1"/>
      <Sound sound="Death" name="wad/DSBGDTH2"/>
      <Sound sound="Gib" name="wad/DSSLOP"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSBGACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="ImpClaw"/>
      <Weapon name="ImpFire"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Demon" extends="Monster" doomType="3002" health="150" mass="400" painChance="0.703"
                   painTime="4t" kind="Demon" riseTime="30t">
    <Collision radius="30u" height="56u"/>
    <Physics runSpeed="175u"/>
    <AI reactionTime="16t" decisionTime="2t~32t" grudgeTime="200t"/>
    <Visuals sprite="SARG">
      <AnimationGroup name="Walk" frames="A-D4" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="EFG8"/>
      <AnimationGroup name="Hurt" frames="H4"/>
      <AnimationGroup name="Death" frames="IJ8 K-N4"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSSGTSIT"/>
      <Sound sound="Death" name="wad/DSSGTDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="DemonBite"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Spectre" extends="Demon" doomType="58" kind="Spectre">
    <Visuals tint="40,40,40,120"/>
  </ActorDefinition>
  <ActorDefinition name="LostSoul" extends="Monster" doomType="3006" health="100" mass="50" painChance="1"
                   painTime="6t" kind="LostSoul" corpseLifetime="36t" isCounted="false">
    <Collision radius="16u" height="56u"/>
    <Physics runSpeed="47u" flying="true"/>
    <AI reactionTime="48t" decisionTime="6t~96t" grudgeTime="600t"/>
    <Visuals sprite="SKUL">
      <AnimationGroup name="Walk" frames="AB6+" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10+" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="C10+ D4+ (CD4+)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="E6+"/>
      <AnimationGroup name="Death" frames="F-K6+"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="wad/DSFIRXPL"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="SoulCharge"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Cacodemon" extends="Monster" doomType="3005" health="400" mass="400"
                   painChance="0.5" painTime="12t" kind="Cacodemon" riseTime="30t">
    <Collision radius="31u" height="56u"/>
    <Physics runSpeed="93u" flying="true"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="HEAD">
      <AnimationGroup name="Walk" frames="A" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="A" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="BC5 D5+"/>
      <AnimationGroup name="Hurt" frames="EF6"/>
      <AnimationGroup name="Death" frames="G-L8"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSCACSIT"/>
      <Sound sound="Death" name="wad/DSCACDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="CacodemonBite"/>
      <Weapon name="CacodemonFire"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="PainElemental" extends="Monster" doomType="71" health="400" mass="400"
                   painChance="0.5" painTime="12t" kind="PainElemental" corpseLifetime="48t">
    <Collision radius="31u" height="56u"/>
    <Physics runSpeed="93u" flying="true"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="PAIN">
      <AnimationGroup name="Walk" frames="A-C6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="A" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="DE5 F5+"/>
      <AnimationGroup name="Hurt" frames="G12"/>
      <AnimationGroup name="Death" frames="H-M8+"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSPESIT"/>
      <Sound sound="Death" name="wad/DSPEDTH"/>
      <Sound sound="Hurt" name="wad/DSPEPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="SoulSpit"/>
    </Inventory>
    <OnDeath weapon="SoulBurst" delay="32t"/>
  </ActorDefinition>
  <ActorDefinition name="BaronOfHell" extends="Monster" doomType="3003" health="1000" mass="1000"
                   painChance="0.195" painTime="4t" kind="BaronOfHell" riseTime="35t">
    <Collision radius="24u" height="64u"/>
    <Physics runSpeed="93u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="BOSS">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="EFG8"/>
      <AnimationGroup name="Hurt" frames="H4"/>
      <AnimationGroup name="Death" frames="I-O8"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSBRSSIT"/>
      <Sound sound="Death" name="wad/DSBRSDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="BaronClaw"/>
      <Weapon name="BaronFire"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="HellKnight" extends="BaronOfHell" doomType="69" health="500">
    <Visuals sprite="BOS2"/>
    <Sounds>
      <Sound sound="Alert" name="wad/DSKNTSIT"/>
      <Sound sound="Death" name="wad/DSKNTDTH"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Revenant" extends="Monster" doomType="66" health="300" mass="500"
                   painChance="0.391" painTime="10t" kind="Revenant" riseTime="30t">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="175u"/>
    <AI reactionTime="16t" decisionTime="2t~32t" grudgeTime="200t"/>
    <Visuals sprite="SKEL">
      <AnimationGroup name="Walk" frames="A-F4" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="J10+ K20"/>
      <AnimationGroup name="Melee" frames="GHI6"/>
      <AnimationGroup name="Hurt" frames="L10"/>
      <AnimationGroup name="Death" frames="L-Q7"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSSKESIT"/>
      <Sound sound="Death" name="wad/DSSKEDTH"/>
      <Sound sound="Hurt" name="wad/DSPOPAIN"/>
      <Sound sound="Roam" name="wad/DSSKEACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="RevenantFist"/>
      <Weapon name="RevenantLauncher"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Fatso" extends="Monster" doomType="67" health="600" mass="1000" painChance="0.312"
                   painTime="6t" kind="Fatso" riseTime="50t">
    <Collision radius="48u" height="64u"/>
    <Physics runSpeed="70u"/>
    <AI reactionTime="32t" decisionTime="4t~64t" grudgeTime="400t"/>
    <Visuals sprite="FATT">
      <AnimationGroup name="Walk" frames="A-F8" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB15" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="G20 (H10+ IG5)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="J6"/>
      <AnimationGroup name="Death" frames="K-T6"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSMANSIT"/>
      <Sound sound="Death" name="wad/DSMANDTH"/>
      <Sound sound="Hurt" name="wad/DSMNPAIN"/>
      <Sound sound="Roam" name="wad/DSPOSACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="FatsoCannons"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Arachnotron" extends="Monster" doomType="68" health="500" mass="600"
                   painChance="0.5" painTime="6t" kind="Arachnotron" riseTime="35t">
    <Collision radius="64u" height="64u"/>
    <Physics runSpeed="140u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="BSPI">
      <AnimationGroup name="Walk" frames="A-F6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="A20+ (G4+ H5+)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="I6"/>
      <AnimationGroup name="Death" frames="J20 K-P7"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSBSPSIT"/>
      <Sound sound="Death" name="wad/DSBSPDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSBSPACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="ArachnotronGun"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Archvile" extends="Monster" doomType="64" health="700" mass="500"
                   painChance="0.0391" painTime="10t" kind="Archvile" provokes="false">
    <Collision radius="20u" height="56u"/>
    <Physics runSpeed="262u"/>
    <AI reactionTime="16t" decisionTime="2t~32t" grudgeTime="0"/>
    <Visuals sprite="VILE">
      <AnimationGroup name="Walk" frames="A-F4" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="G10+ H-O8+ P20+"/>
      <AnimationGroup name="Hurt" frames="Q10"/>
      <AnimationGroup name="Death" frames="Q-Z7"/>
      <AnimationGroup name="Cast" frames="[\]10+"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSVILSIT"/>
      <Sound sound="Death" name="wad/DSVILDTH"/>
      <Sound sound="Hurt" name="wad/DSVIPAIN"/>
      <Sound sound="Roam" name="wad/DSVILACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="ArchvileRaise"/>
      <Weapon name="ArchvileFlame"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="SpiderMastermind" extends="Monster" doomType="7" health="3000" mass="1000"
                   painChance="0.156" painTime="6t" kind="SpiderMastermind" isBlastProof="true">
    <Collision radius="128u" height="100u"/>
    <Physics runSpeed="140u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="SPID">
      <AnimationGroup name="Walk" frames="A-F6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="A20+ (G4+ H5+)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="I6"/>
      <AnimationGroup name="Death" frames="J20 K-S10"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSSPISIT"/>
      <Sound sound="Death" name="wad/DSSPIDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="MastermindChaingun"/>
    </Inventory>
  </ActorDefinition>
  <ActorDefinition name="Cyberdemon" extends="Monster" doomType="16" health="4000" mass="1000"
                   painChance="0.0781" painTime="10t" kind="Cyberdemon" isBlastProof="true">
    <Collision radius="40u" height="110u"/>
    <Physics runSpeed="187u"/>
    <AI reactionTime="24t" decisionTime="3t~48t" grudgeTime="300t"/>
    <Visuals sprite="CYBR">
      <AnimationGroup name="Walk" frames="A-D6" playbackMode="Loop"/>
      <AnimationGroup name="Idle" frames="AB10" playbackMode="Loop"/>
      <AnimationGroup name="Attack" frames="E6 (F12+ E12)" playbackMode="Loop"/>
      <AnimationGroup name="Hurt" frames="G10"/>
      <AnimationGroup name="Death" frames="H-P10"/>
    </Visuals>
    <Sounds>
      <Sound sound="Alert" name="wad/DSCYBSIT"/>
      <Sound sound="Death" name="wad/DSCYBDTH"/>
      <Sound sound="Hurt" name="wad/DSDMPAIN"/>
      <Sound sound="Roam" name="wad/DSDMACT"/>
    </Sounds>
    <Inventory>
      <Weapon name="CyberdemonLauncher"/>
    </Inventory>
  </ActorDefinition>

  <!-- Things that stand still, and can be shot -->
  <ActorDefinition name="Target" extends="Sprite" isTemplate="true" corpseLifetime="-1">
    <Collision shape="box" radius="16u" collidesWithActors="true"/>
  </ActorDefinition>
  <ActorDefinition name="CommanderKeen" extends="Target" doomType="72" health="100">
    <Collision height="72u"/>
    <Physics hangs="true"/>
    <Visuals sprite="KEEN">
      <AnimationGroup name="Walk" frames="A"/>
      <AnimationGroup name="Hurt" frames="M12"/>
      <AnimationGroup name="Death" frames="A-L6"/>
    </Visuals>
    <Sounds>
      <Sound sound="Hurt" name="wad/DSKEENPN"/>
      <Sound sound="Death" name="wad/DSKEENDT"/>
    </Sounds>
    <Trigger on="lastDeath" action="OpenDoor" target="666" delay="60t"/>
  </ActorDefinition>
  <ActorDefinition name="BossBrain" extends="Target" doomType="88" health="250">
    <Collision height="16u"/>
    <Visuals sprite="BBRN">
      <AnimationGroup name="Walk" frames="A"/>
      <AnimationGroup name="Hurt" frames="B36"/>
      <AnimationGroup name="Death" frames="A"/>
    </Visuals>
    <Sounds>
      <Sound sound="Hurt" name="wad/DSBOSPN"/>
      <Sound sound="Death" name="wad/DSBOSDTH"/>
    </Sounds>
    <Trigger on="death" action="Exit" delay="120t"/>
  </ActorDefinition>
  <ActorDefinition name="ExplosiveBarrel" extends="Target" doomType="2035" health="20" bleeds="false"
                   corpseLifetime="35t">
    <Collision radius="10u" height="42u" collidesWithWorld="true"/>
    <Physics simulated="true" drag="3.445" airControl="0" stepHeight="24u" corpseSlides="true"/>
    <Visuals sprite="BAR1">
      <AnimationGroup name="Walk" frames="AB6" playbackMode="Loop"/>
      <AnimationGroup name="Death" frames="BEXP:A-C5+ DE10+"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="wad/DSBAREXP"/>
    </Sounds>
    <OnDeath weapon="Explosion" delay="15t"/>
  </ActorDefinition>
  <ActorDefinition name="BossEye" doomType="89" faction="Demon">
    <Camera eyeHeight="24u"/>
    <Physics turnSpeed="3600"/>
    <AI aiEnabled="true" behavior="pursue" sightRadius="1500" sightAngle="360" hearingRadius="1500"
        reactionTime="181t"/>
    <Sounds>
      <Sound sound="Alert" name="wad/DSBOSSIT"/>
    </Sounds>
    <Inventory>
      <Weapon name="CubeSpitter"/>
    </Inventory>
  </ActorDefinition>
</Definitions>
