<Definitions>
  <ActorDefinition name="Scenery" extends="Sprite" isTemplate="true" isShootable="false">
    <Visuals>
      <AnimationGroup name="Walk" frames="A"/>
    </Visuals>
  </ActorDefinition>

  <!-- Solid. Bullets pass through these, and so do missiles, which in Doom fly over them. -->
  <ActorDefinition name="Obstacle" extends="Scenery" isTemplate="true">
    <Collision shape="box" radius="16u" height="56u" collidesWithActors="true" stopsRays="false"
               stopsProjectiles="false"/>
  </ActorDefinition>
  <ActorDefinition name="Column" extends="Obstacle" doomType="2028">
    <Visuals sprite="COLU">
      <AnimationGroup name="Walk" frames="A+"/>
    </Visuals>
    <Light color="255,230,170" intensity="0.9" radius="3" height="46u" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="DeadStick" extends="Obstacle" doomType="25">
    <Visuals sprite="POL1"/>
  </ActorDefinition>
  <ActorDefinition name="LiveStick" extends="Obstacle" doomType="26">
    <Visuals sprite="POL6">
      <AnimationGroup name="Walk" frames="A6 B8" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="HeadOnAStick" extends="Obstacle" doomType="27">
    <Visuals sprite="POL4"/>
  </ActorDefinition>
  <ActorDefinition name="HeadsOnAStick" extends="Obstacle" doomType="28">
    <Visuals sprite="POL2"/>
  </ActorDefinition>
  <ActorDefinition name="HeadCandles" extends="Obstacle" doomType="29">
    <Visuals sprite="POL3">
      <AnimationGroup name="Walk" frames="AB6+" playbackMode="Loop"/>
    </Visuals>
    <Light color="255,150,70" intensity="0.9" radius="2" height="40u" flicker="0.2" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="TallGreenColumn" extends="Obstacle" doomType="30">
    <Visuals sprite="COL1"/>
  </ActorDefinition>
  <ActorDefinition name="ShortGreenColumn" extends="Obstacle" doomType="31">
    <Visuals sprite="COL2"/>
  </ActorDefinition>
  <ActorDefinition name="TallRedColumn" extends="Obstacle" doomType="32">
    <Visuals sprite="COL3"/>
  </ActorDefinition>
  <ActorDefinition name="ShortRedColumn" extends="Obstacle" doomType="33">
    <Visuals sprite="COL4"/>
  </ActorDefinition>
  <ActorDefinition name="Candelabra" extends="Obstacle" doomType="35">
    <Visuals sprite="CBRA">
      <AnimationGroup name="Walk" frames="A+"/>
    </Visuals>
    <Light color="255,200,130" intensity="0.9" radius="3" height="60u" flicker="0.1" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="HeartColumn" extends="Obstacle" doomType="36">
    <Visuals sprite="COL5">
      <AnimationGroup name="Walk" frames="AB14" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="SkullColumn" extends="Obstacle" doomType="37">
    <Visuals sprite="COL6"/>
  </ActorDefinition>
  <ActorDefinition name="EvilEye" extends="Obstacle" doomType="41">
    <Visuals sprite="CEYE">
      <AnimationGroup name="Walk" frames="ABCB6+" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="FloatingSkull" extends="Obstacle" doomType="42">
    <Visuals sprite="FSKU">
      <AnimationGroup name="Walk" frames="A-C6+" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="TorchTree" extends="Obstacle" doomType="43">
    <Visuals sprite="TRE1"/>
  </ActorDefinition>
  <ActorDefinition name="BlueTorch" extends="Obstacle" doomType="44">
    <Visuals sprite="TBLU">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="90,120,255" intensity="0.9" radius="3.5" height="80u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="GreenTorch" extends="Obstacle" doomType="45">
    <Visuals sprite="TGRN">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="110,255,120" intensity="0.6" radius="3.5" height="80u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="RedTorch" extends="Obstacle" doomType="46">
    <Visuals sprite="TRED">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="255,150,70" intensity="0.9" radius="3.5" height="80u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="Stalagtite" extends="Obstacle" doomType="47">
    <Visuals sprite="SMIT"/>
  </ActorDefinition>
  <ActorDefinition name="TechPillar" extends="Obstacle" doomType="48">
    <Visuals sprite="ELEC"/>
  </ActorDefinition>
  <ActorDefinition name="BigTree" extends="Obstacle" doomType="54">
    <Collision radius="32u"/>
    <Visuals sprite="TRE2"/>
  </ActorDefinition>
  <ActorDefinition name="ShortBlueTorch" extends="Obstacle" doomType="55">
    <Visuals sprite="SMBT">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="90,120,255" intensity="0.9" radius="3" height="56u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="ShortGreenTorch" extends="Obstacle" doomType="56">
    <Visuals sprite="SMGT">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="110,255,120" intensity="0.6" radius="3" height="56u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="ShortRedTorch" extends="Obstacle" doomType="57">
    <Visuals sprite="SMRT">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="255,150,70" intensity="0.9" radius="3" height="56u" flicker="0.25" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="BurningBarrel" extends="Obstacle" doomType="70">
    <Visuals sprite="FCAN">
      <AnimationGroup name="Walk" frames="A-C4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="255,150,70" intensity="0.9" radius="3.5" height="52u" flicker="0.3" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="TechLamp" extends="Obstacle" doomType="85">
    <Visuals sprite="TLMP">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="225,235,255" intensity="0.6" radius="3.5" height="70u" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="TechLamp2" extends="Obstacle" doomType="86">
    <Visuals sprite="TLP2">
      <AnimationGroup name="Walk" frames="A-D4+" playbackMode="Loop"/>
    </Visuals>
    <Light color="225,235,255" intensity="0.6" radius="3" height="52u" leastTier="medium"/>
  </ActorDefinition>

  <!-- Hanging -->
  <ActorDefinition name="HangingObstacle" extends="Obstacle" isTemplate="true">
    <Physics hangs="true"/>
  </ActorDefinition>
  <ActorDefinition name="HangingScenery" extends="Scenery" isTemplate="true">
    <Physics hangs="true"/>
  </ActorDefinition>
  <ActorDefinition name="BloodyTwitch" extends="HangingObstacle" doomType="49">
    <Collision height="68u"/>
    <Visuals sprite="GOR1">
      <AnimationGroup name="Walk" frames="A10 B15 C8 B6" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="Meat2" extends="HangingObstacle" doomType="50">
    <Collision height="84u"/>
    <Visuals sprite="GOR2"/>
  </ActorDefinition>
  <ActorDefinition name="Meat3" extends="HangingObstacle" doomType="51">
    <Collision height="84u"/>
    <Visuals sprite="GOR3"/>
  </ActorDefinition>
  <ActorDefinition name="Meat4" extends="HangingObstacle" doomType="52">
    <Collision height="68u"/>
    <Visuals sprite="GOR4"/>
  </ActorDefinition>
  <ActorDefinition name="Meat5" extends="HangingObstacle" doomType="53">
    <Collision height="52u"/>
    <Visuals sprite="GOR5"/>
  </ActorDefinition>
  <ActorDefinition name="HangNoGuts" extends="HangingObstacle" doomType="73">
    <Collision height="88u"/>
    <Visuals sprite="HDB1"/>
  </ActorDefinition>
  <ActorDefinition name="HangBNoBrain" extends="HangingObstacle" doomType="74">
    <Collision height="88u"/>
    <Visuals sprite="HDB2"/>
  </ActorDefinition>
  <ActorDefinition name="HangTLookingDown" extends="HangingObstacle" doomType="75">
    <Collision height="64u"/>
    <Visuals sprite="HDB3"/>
  </ActorDefinition>
  <ActorDefinition name="HangTSkull" extends="HangingObstacle" doomType="76">
    <Collision height="64u"/>
    <Visuals sprite="HDB4"/>
  </ActorDefinition>
  <ActorDefinition name="HangTLookingUp" extends="HangingObstacle" doomType="77">
    <Collision height="64u"/>
    <Visuals sprite="HDB5"/>
  </ActorDefinition>
  <ActorDefinition name="HangTNoBrain" extends="HangingObstacle" doomType="78">
    <Collision height="64u"/>
    <Visuals sprite="HDB6"/>
  </ActorDefinition>
  <ActorDefinition name="NonsolidMeat2" extends="HangingScenery" doomType="59">
    <Collision height="84u"/>
    <Visuals sprite="GOR2"/>
  </ActorDefinition>
  <ActorDefinition name="NonsolidMeat4" extends="HangingScenery" doomType="60">
    <Collision height="68u"/>
    <Visuals sprite="GOR4"/>
  </ActorDefinition>
  <ActorDefinition name="NonsolidMeat3" extends="HangingScenery" doomType="61">
    <Collision height="84u"/>
    <Visuals sprite="GOR3"/>
  </ActorDefinition>
  <ActorDefinition name="NonsolidMeat5" extends="HangingScenery" doomType="62">
    <Collision height="52u"/>
    <Visuals sprite="GOR5"/>
  </ActorDefinition>
  <ActorDefinition name="NonsolidTwitch" extends="HangingScenery" doomType="63">
    <Collision height="68u"/>
    <Visuals sprite="GOR1">
      <AnimationGroup name="Walk" frames="A10 B15 C8 B6" playbackMode="Loop"/>
    </Visuals>
  </ActorDefinition>

  <!-- Lying about -->
  <ActorDefinition name="Candlestick" extends="Scenery" doomType="34">
    <Visuals sprite="CAND">
      <AnimationGroup name="Walk" frames="A+"/>
    </Visuals>
    <Light color="255,150,70" intensity="0.9" radius="1.5" height="18u" flicker="0.15" leastTier="medium"/>
  </ActorDefinition>
  <ActorDefinition name="Gibs" extends="Scenery" doomType="24">
    <Visuals sprite="POL5"/>
  </ActorDefinition>
  <ActorDefinition name="ColonGibs" extends="Scenery" doomType="79">
    <Visuals sprite="POB1"/>
  </ActorDefinition>
  <ActorDefinition name="SmallBloodPool" extends="Scenery" doomType="80">
    <Visuals sprite="POB2"/>
  </ActorDefinition>
  <ActorDefinition name="BrainStem" extends="Scenery" doomType="81">
    <Visuals sprite="BRS1"/>
  </ActorDefinition>
  <ActorDefinition name="GibbedMarine" extends="Scenery" doomType="10 12">
    <Visuals sprite="PLAY">
      <AnimationGroup name="Walk" frames="W"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadMarine" extends="Scenery" doomType="15">
    <Visuals sprite="PLAY">
      <AnimationGroup name="Walk" frames="N"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadZombieMan" extends="Scenery" doomType="18">
    <Visuals sprite="POSS">
      <AnimationGroup name="Walk" frames="L"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadShotgunGuy" extends="Scenery" doomType="19">
    <Visuals sprite="SPOS">
      <AnimationGroup name="Walk" frames="L"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadDoomImp" extends="Scenery" doomType="20">
    <Visuals sprite="TROO">
      <AnimationGroup name="Walk" frames="M"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadDemon" extends="Scenery" doomType="21">
    <Visuals sprite="SARG">
      <AnimationGroup name="Walk" frames="N"/>
    </Visuals>
  </ActorDefinition>
  <ActorDefinition name="DeadCacodemon" extends="Scenery" doomType="22">
    <Visuals sprite="HEAD">
      <AnimationGroup name="Walk" frames="L"/>
    </Visuals>
  </ActorDefinition>
</Definitions>
