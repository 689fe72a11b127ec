<Definitions>
  <ItemDefinition name="Bullets" isAmmo="true" limit="200" raisedBy="Pack" raisedLimit="400"/>
  <ItemDefinition name="Shells" isAmmo="true" limit="50" raisedBy="Pack" raisedLimit="100"/>
  <ItemDefinition name="Rockets" isAmmo="true" limit="50" raisedBy="Pack" raisedLimit="100"/>
  <ItemDefinition name="Cells" isAmmo="true" limit="300" raisedBy="Pack" raisedLimit="600"/>
  <ItemDefinition name="Pack"/>
  <ItemDefinition name="RedCard" title="red key" isKept="false" doomKey="1" symbol="▲" color="255,84,72"/>
  <ItemDefinition name="BlueCard" title="blue key" isKept="false" doomKey="2" symbol="●" color="104,148,255"/>
  <ItemDefinition name="YellowCard" title="yellow key" isKept="false" doomKey="3" symbol="■" color="255,222,64"/>
  <ItemDefinition name="RedSkull" title="red key" isKept="false" doomKey="4" symbol="△" color="255,84,72"/>
  <ItemDefinition name="BlueSkull" title="blue key" isKept="false" doomKey="5" symbol="○" color="104,148,255"/>
  <ItemDefinition name="YellowSkull" title="yellow key" isKept="false" doomKey="6" symbol="□" color="255,222,64"/>
  <ItemDefinition name="Berserk" isKept="false"/>
  <ItemDefinition name="Invulnerability" seconds="30" damageTaken="0" leastLight="1" tint="255,240,190,70"/>
  <ItemDefinition name="Blur" seconds="60" enemyAimError="22"/>
  <ItemDefinition name="Suit" seconds="60" guardsFromFloors="true" tint="0,255,0,32"/>
  <ItemDefinition name="NightSight" seconds="120" leastLight="1"/>
  <ItemDefinition name="AreaMap" revealsMap="true" isKept="false"/>

  <!-- Pickups -->
  <ActorDefinition name="Item" extends="Sprite" isTemplate="true">
    <Collision shape="box" radius="20u" height="16u" collidesWithWorld="true"/>
    <Physics simulated="true" drag="3.445" airControl="0" stepHeight="24u"/>
    <Visuals>
      <AnimationGroup name="Walk" frames="A"/>
    </Visuals>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSITEMUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Clip" extends="Item" doomType="2007">
    <Visuals sprite="CLIP"/>
    <Pickup message="Bullets">
      <Item name="Bullets" amount="10"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="ClipBox" extends="Item" doomType="2048">
    <Visuals sprite="AMMO"/>
    <Pickup message="A box of bullets">
      <Item name="Bullets" amount="50"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="Shell" extends="Item" doomType="2008">
    <Visuals sprite="SHEL"/>
    <Pickup message="Shells">
      <Item name="Shells" amount="4"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="ShellBox" extends="Item" doomType="2049">
    <Visuals sprite="SBOX"/>
    <Pickup message="A box of shells">
      <Item name="Shells" amount="20"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="RocketAmmo" extends="Item" doomType="2010">
    <Visuals sprite="ROCK"/>
    <Pickup message="A rocket">
      <Item name="Rockets"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="RocketBox" extends="Item" doomType="2046">
    <Visuals sprite="BROK"/>
    <Pickup message="A box of rockets">
      <Item name="Rockets" amount="5"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="Cell" extends="Item" doomType="2047">
    <Visuals sprite="CELL"/>
    <Pickup message="A cell">
      <Item name="Cells" amount="20"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="CellPack" extends="Item" doomType="17">
    <Visuals sprite="CELP"/>
    <Pickup message="A pack of cells">
      <Item name="Cells" amount="100"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="Backpack" extends="Item" doomType="8">
    <Visuals sprite="BPAK"/>
    <Pickup message="A backpack: you can carry twice the ammunition" isAlwaysTaken="true">
      <Item name="Pack"/>
      <Item name="Bullets" amount="10"/>
      <Item name="Shells" amount="4"/>
      <Item name="Rockets"/>
      <Item name="Cells" amount="20"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="ChainsawPickup" extends="Item" doomType="2005">
    <Visuals sprite="CSAW"/>
    <Pickup message="The saw" weapon="Chainsaw"/>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ShotgunPickup" extends="Item" doomType="2001">
    <Visuals sprite="SHOT"/>
    <Pickup message="The shotgun" weapon="Shotgun">
      <Item name="Shells" amount="8"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="SuperShotgunPickup" extends="Item" doomType="82">
    <Visuals sprite="SGN2"/>
    <Pickup message="The double-barrelled shotgun" weapon="SuperShotgun">
      <Item name="Shells" amount="8"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ChaingunPickup" extends="Item" doomType="2002">
    <Visuals sprite="MGUN"/>
    <Pickup message="The chaingun" weapon="Chaingun">
      <Item name="Bullets" amount="20"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="RocketLauncherPickup" extends="Item" doomType="2003">
    <Visuals sprite="LAUN"/>
    <Pickup message="The rocket launcher" weapon="RocketLauncher">
      <Item name="Rockets" amount="2"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="PlasmaRiflePickup" extends="Item" doomType="2004">
    <Visuals sprite="PLAS"/>
    <Pickup message="The plasma gun" weapon="PlasmaRifle">
      <Item name="Cells" amount="40"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BFG9000Pickup" extends="Item" doomType="2006">
    <Visuals sprite="BFUG"/>
    <Pickup message="The big gun" weapon="BFG9000">
      <Item name="Cells" amount="40"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSWPNUP"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Stimpack" extends="Item" doomType="2011">
    <Visuals sprite="STIM"/>
    <Pickup message="Health +10" health="10"/>
  </ActorDefinition>
  <ActorDefinition name="Medikit" extends="Item" doomType="2012">
    <Visuals sprite="MEDI"/>
    <Pickup message="Health +25" health="25"/>
  </ActorDefinition>
  <ActorDefinition name="HealthBonus" extends="Item" doomType="2014">
    <Visuals sprite="BON1">
      <AnimationGroup name="Walk" frames="ABCDCB6" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Health +1" health="1" healthLimit="200" isAlwaysTaken="true" isTreasure="true"/>
  </ActorDefinition>
  <ActorDefinition name="Soulsphere" extends="Item" doomType="2013">
    <Visuals sprite="SOUL">
      <AnimationGroup name="Walk" frames="ABCDCB6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Health +100" health="100" healthLimit="200" isAlwaysTaken="true" isTreasure="true"/>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="ArmorBonus" extends="Item" doomType="2015">
    <Visuals sprite="BON2">
      <AnimationGroup name="Walk" frames="ABCDCB6" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Armour +1" armor="1" armorLimit="200" absorption="0.3333" isAlwaysTaken="true"
            isTreasure="true"/>
  </ActorDefinition>
  <ActorDefinition name="GreenArmor" extends="Item" doomType="2018">
    <Visuals sprite="ARM1">
      <AnimationGroup name="Walk" frames="A6 B7+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Light armour" armor="100" absorption="0.3333"/>
  </ActorDefinition>
  <ActorDefinition name="BlueArmor" extends="Item" doomType="2019">
    <Visuals sprite="ARM2">
      <AnimationGroup name="Walk" frames="A6 B6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Heavy armour" armor="200" armorLimit="200"/>
  </ActorDefinition>
  <ActorDefinition name="Megasphere" extends="Item" doomType="83">
    <Visuals sprite="MEGA">
      <AnimationGroup name="Walk" frames="A-D6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Full health and armour" health="200" healthLimit="200" armor="200" armorLimit="200"
            isAlwaysTaken="true" isTreasure="true"/>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BerserkPack" extends="Item" doomType="2023">
    <Visuals sprite="PSTR">
      <AnimationGroup name="Walk" frames="A+"/>
    </Visuals>
    <Pickup message="Berserk: your fist hits ten times as hard" health="100" weapon="Fist"
            isAlwaysTaken="true" isTreasure="true">
      <Item name="Berserk"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="InvulnerabilitySphere" extends="Item" doomType="2022">
    <Visuals sprite="PINV">
      <AnimationGroup name="Walk" frames="A-D6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Invulnerability" isAlwaysTaken="true" isTreasure="true">
      <Item name="Invulnerability"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BlurSphere" extends="Item" doomType="2024">
    <Visuals sprite="PINS">
      <AnimationGroup name="Walk" frames="A-D6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Partial invisibility" isAlwaysTaken="true" isTreasure="true">
      <Item name="Blur"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="RadSuit" extends="Item" doomType="2025">
    <Visuals sprite="SUIT">
      <AnimationGroup name="Walk" frames="A+"/>
    </Visuals>
    <Pickup message="A suit against burning floors" isAlwaysTaken="true">
      <Item name="Suit"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Infrared" extends="Item" doomType="2045">
    <Visuals sprite="PVIS">
      <AnimationGroup name="Walk" frames="A6+ B6" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="Night sight" isAlwaysTaken="true" isTreasure="true">
      <Item name="NightSight"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="Allmap" extends="Item" doomType="2026">
    <Visuals sprite="PMAP">
      <AnimationGroup name="Walk" frames="ABCDCB6+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="A map of the area" isTreasure="true">
      <Item name="AreaMap"/>
    </Pickup>
    <Sounds>
      <Sound sound="Pickup" name="wad/DSGETPOW"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="RedCardPickup" extends="Item" doomType="13">
    <Visuals sprite="RKEY">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The red keycard" isAlwaysTaken="true">
      <Item name="RedCard"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="BlueCardPickup" extends="Item" doomType="5">
    <Visuals sprite="BKEY">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The blue keycard" isAlwaysTaken="true">
      <Item name="BlueCard"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="YellowCardPickup" extends="Item" doomType="6">
    <Visuals sprite="YKEY">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The yellow keycard" isAlwaysTaken="true">
      <Item name="YellowCard"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="RedSkullPickup" extends="Item" doomType="38">
    <Visuals sprite="RSKU">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The red skull key" isAlwaysTaken="true">
      <Item name="RedSkull"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="BlueSkullPickup" extends="Item" doomType="40">
    <Visuals sprite="BSKU">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The blue skull key" isAlwaysTaken="true">
      <Item name="BlueSkull"/>
    </Pickup>
  </ActorDefinition>
  <ActorDefinition name="YellowSkullPickup" extends="Item" doomType="39">
    <Visuals sprite="YSKU">
      <AnimationGroup name="Walk" frames="A10 B10+" playbackMode="Loop"/>
    </Visuals>
    <Pickup message="The yellow skull key" isAlwaysTaken="true">
      <Item name="YellowSkull"/>
    </Pickup>
  </ActorDefinition>
</Definitions>
