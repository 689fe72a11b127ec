<!-- Descent's items. What their hooks spawn is in DescentShotDefinitions.xml. -->
<Definitions>
  <ItemDefinition name="Relic" isTemplate="true" limit="99"/>
  <ActorDefinition name="RelicPrize" extends="Prize" isTemplate="true">
    <Pickup isExclusive="true"/>
    <Sounds>
      <Sound sound="Pickup" name="sounds/power_pickup_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Powers that items give -->
  <ItemDefinition name="Frenzy" seconds="4" icon="hud/descent/war_drum.png">
    <Tuning refire="0.67"/>
  </ItemDefinition>
  <ItemDefinition name="Tailwind" seconds="2" speed="1.25" icon="hud/descent/feather.png">
    <Tuning aimCone="10" damage="1.15"/>
  </ItemDefinition>
  <ItemDefinition name="Stoneskin" seconds="3" damageTaken="0.2" tint="200,200,200,24" icon="hud/descent/candle.png"/>

  <!-- On a kill -->
  <ItemDefinition name="Fang" extends="Relic" icon="hud/descent/fang.png" description="Each kill heals you by 1.">
    <Hook on="kill">
      <Gives health="1"/>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="FangPrize" extends="RelicPrize">
    <Pickup><Item name="Fang"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="fang" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="PowderHorn" extends="Relic" title="Powder Horn" icon="hud/descent/powder_horn.png"
                  description="One kill in three explodes.">
    <Hook on="kill" chance="0.34" spawns="CorpseBlast"/>
  </ItemDefinition>
  <ActorDefinition name="PowderHornPrize" extends="RelicPrize">
    <Pickup><Item name="PowderHorn"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="powder_horn" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="RestlessSkull" extends="Relic" title="Restless Skull" icon="hud/descent/restless_skull.png"
                  description="Half of your kills send a skull after the next enemy.">
    <Hook on="kill" chance="0.5" spawns="Haunting"/>
  </ItemDefinition>
  <ActorDefinition name="RestlessSkullPrize" extends="RelicPrize">
    <Pickup><Item name="RestlessSkull"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="restless_skull" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="GoldenEgg" extends="Relic" title="Golden Egg" icon="hud/descent/golden_egg.png"
                  description="One kill in four hatches a fighting chicken.">
    <Hook on="kill" chance="0.25" spawns="Hatching" height="0.2"/>
  </ItemDefinition>
  <ActorDefinition name="GoldenEggPrize" extends="RelicPrize">
    <Pickup><Item name="GoldenEgg"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="golden_egg" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Hourglass" extends="Relic" icon="hud/descent/hourglass.png"
                  description="Each kill takes 1.5 s off your spells.">
    <Hook on="kill" recharge="1.5"/>
  </ItemDefinition>
  <ActorDefinition name="HourglassPrize" extends="RelicPrize">
    <Pickup><Item name="Hourglass"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="hourglass" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="WarDrum" extends="Relic" title="War Drum" icon="hud/descent/war_drum.png"
                  description="One kill in three makes you fire half as fast again, for 4 s.">
    <Hook on="kill" chance="0.34">
      <Gives><Item name="Frenzy"/></Gives>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="WarDrumPrize" extends="RelicPrize">
    <Pickup><Item name="WarDrum"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="war_drum" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="CrossedBones" extends="Relic" title="Crossed Bones" icon="hud/descent/crossed_bones.png"
                  description="Half of your kills burst into a ring of bones.">
    <Hook on="kill" chance="0.5" spawns="BoneBurst"/>
  </ItemDefinition>
  <ActorDefinition name="CrossedBonesPrize" extends="RelicPrize">
    <Pickup><Item name="CrossedBones"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="crossed_bones" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Censer" extends="Relic" icon="hud/descent/censer.png"
                  description="Half of your kills leave a cloud of poison.">
    <Hook on="kill" chance="0.5" spawns="Miasma"/>
  </ItemDefinition>
  <ActorDefinition name="CenserPrize" extends="RelicPrize">
    <Pickup><Item name="Censer"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="censer" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Rivets" extends="Relic" icon="hud/descent/rivets.png"
                  description="Each kill gives 2 armour, up to 60.">
    <Hook on="kill">
      <Gives armor="2" armorLimit="60"/>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="RivetsPrize" extends="RelicPrize">
    <Pickup><Item name="Rivets"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="rivets" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- On a hit -->
  <ItemDefinition name="StormBell" extends="Relic" title="Storm Bell" icon="hud/descent/storm_bell.png"
                  description="Hits may throw lightning.">
    <Hook on="hit" chance="0.15" perDamage="30" spawns="Thunderclap"/>
  </ItemDefinition>
  <ActorDefinition name="StormBellPrize" extends="RelicPrize">
    <Pickup><Item name="StormBell"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="storm_bell" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Tinderbox" extends="Relic" icon="hud/descent/tinderbox.png"
                  description="Hits may set enemies alight.">
    <Hook on="hit" chance="0.3" perDamage="30" inflicts="Burning"/>
  </ItemDefinition>
  <ActorDefinition name="TinderboxPrize" extends="RelicPrize">
    <Pickup><Item name="Tinderbox"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="tinderbox" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Icicle" extends="Relic" icon="hud/descent/icicle.png"
                  description="Hits may slow enemies to a crawl.">
    <Hook on="hit" chance="0.2" perDamage="30" inflicts="Slowed"/>
  </ItemDefinition>
  <ActorDefinition name="IciclePrize" extends="RelicPrize">
    <Pickup><Item name="Icicle"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="icicle" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Axe" extends="Relic" title="Headsman's Axe" icon="hud/descent/axe.png"
                  description="Hits do twice the damage to enemies that are nearly dead.">
    <Hook on="hit" perDamage="30" otherHealth="0.001~0.35" spawns="Gash"/>
  </ItemDefinition>
  <ActorDefinition name="AxePrize" extends="RelicPrize">
    <Pickup><Item name="Axe"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="axe" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Dagger" extends="Relic" icon="hud/descent/dagger.png"
                  description="Hits do three quarters more damage to enemies that are still strong.">
    <Hook on="hit" chance="0.75" perDamage="30" otherHealth="0.65~100" spawns="Gash"/>
  </ItemDefinition>
  <ActorDefinition name="DaggerPrize" extends="RelicPrize">
    <Pickup><Item name="Dagger"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="dagger" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Bellows" extends="Relic" icon="hud/descent/bellows.png"
                  description="Hits on a burning enemy may explode. Your Fireball burns.">
    <Hook on="hit" chance="0.6" perDamage="30" needs="Burning" spawns="PowderPuff"/>
  </ItemDefinition>
  <ActorDefinition name="BellowsPrize" extends="RelicPrize">
    <Pickup><Item name="Bellows"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="bellows" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Sledge" extends="Relic" icon="hud/descent/sledge.png"
                  description="Hits on a slowed enemy may shatter it. Your Frost Nova slows.">
    <Hook on="hit" chance="0.6" perDamage="30" needs="Slowed" spawns="Shatter"/>
  </ItemDefinition>
  <ActorDefinition name="SledgePrize" extends="RelicPrize">
    <Pickup><Item name="Sledge"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="sledge" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="LoadedDie" extends="Relic" title="Loaded Die" icon="hud/descent/loaded_die.png"
                  description="One hit in ten does three times the damage, and dazes.">
    <Hook on="hit" chance="0.1" perDamage="30" spawns="LuckyBlow"/>
  </ItemDefinition>
  <ActorDefinition name="LoadedDiePrize" extends="RelicPrize">
    <Pickup><Item name="LoadedDie"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="loaded_die" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- On being hurt -->
  <ItemDefinition name="ThornCrown" extends="Relic" title="Thorn Crown" icon="hud/descent/thorn_crown.png"
                  description="Whatever hurts you takes five times as much.">
    <Hook on="hurt" perDamage="6" spawns="Gash"/>
  </ItemDefinition>
  <ActorDefinition name="ThornCrownPrize" extends="RelicPrize">
    <Pickup><Item name="ThornCrown"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="thorn_crown" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="FrozenTear" extends="Relic" title="Frozen Tear" icon="hud/descent/frozen_tear.png"
                  description="Being hurt slows all the enemies round you.">
    <Hook on="hurt" spawns="Chill" at="holder"/>
  </ItemDefinition>
  <ActorDefinition name="FrozenTearPrize" extends="RelicPrize">
    <Pickup><Item name="FrozenTear"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="frozen_tear" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Candle" extends="Relic" title="Martyr's Candle" icon="hud/descent/candle.png"
                  description="Being hurt below half health may turn you to stone for 3 s.">
    <Hook on="hurt" chance="0.6" health="0~0.5">
      <Gives><Item name="Stoneskin"/></Gives>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="CandlePrize" extends="RelicPrize">
    <Pickup><Item name="Candle"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="candle" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Mirror" extends="Relic" title="Cracked Mirror" icon="hud/descent/mirror.png"
                  description="Being hurt throws a ring of bolts.">
    <Hook on="hurt" spawns="Reflection" at="holder"/>
  </ItemDefinition>
  <ActorDefinition name="MirrorPrize" extends="RelicPrize">
    <Pickup><Item name="Mirror"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="mirror" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- On landing -->
  <ItemDefinition name="IronBoot" extends="Relic" title="Iron Boot" icon="hud/descent/iron_boot.png"
                  description="Landing from a jump hurts enemies, and throws them back.">
    <Hook on="land" spawns="Stomp" height="0.1"/>
  </ItemDefinition>
  <ActorDefinition name="IronBootPrize" extends="RelicPrize">
    <Pickup><Item name="IronBoot"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="iron_boot" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Feather" extends="Relic" icon="hud/descent/feather.png"
                  description="Landing from a jump speeds you, and steadies your aim, for 2 s.">
    <Hook on="land">
      <Gives><Item name="Tailwind"/></Gives>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="FeatherPrize" extends="RelicPrize">
    <Pickup><Item name="Feather"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="feather" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Spur" extends="Relic" title="Burning Spur" icon="hud/descent/spur.png"
                  description="Landing from a jump throws a ring of fire.">
    <Hook on="land" spawns="FireRing" height="0.45"/>
  </ItemDefinition>
  <ActorDefinition name="SpurPrize" extends="RelicPrize">
    <Pickup><Item name="Spur"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="spur" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- On clearing an arena -->
  <ItemDefinition name="Chalice" extends="Relic" icon="hud/descent/chalice.png"
                  description="Clearing an arena heals you by 20, up to 150.">
    <Hook on="clear">
      <Gives health="20" healthLimit="150"/>
    </Hook>
  </ItemDefinition>
  <ActorDefinition name="ChalicePrize" extends="RelicPrize">
    <Pickup><Item name="Chalice"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="chalice" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <!-- On the gun -->
  <ItemDefinition name="Whetstone" extends="Relic" icon="hud/descent/whetstone.png" description="15 % more damage.">
    <Tuning damage="1.15"/>
  </ItemDefinition>
  <ActorDefinition name="WhetstonePrize" extends="RelicPrize">
    <Pickup><Item name="Whetstone"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="whetstone" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Quicksilver" extends="Relic" icon="hud/descent/quicksilver.png"
                  description="You fire 15 % faster.">
    <Tuning refire="0.87"/>
  </ItemDefinition>
  <ActorDefinition name="QuicksilverPrize" extends="RelicPrize">
    <Pickup><Item name="Quicksilver"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="quicksilver" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Prism" extends="Relic" icon="hud/descent/prism.png"
                  description="One more shot, and each a little weaker.">
    <Tuning extraShots="1" damage="0.88" cone="3"/>
  </ItemDefinition>
  <ActorDefinition name="PrismPrize" extends="RelicPrize">
    <Pickup><Item name="Prism"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="prism" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>

  <ItemDefinition name="Lodestone" extends="Relic" icon="hud/descent/lodestone.png"
                  description="Shots that would just miss are drawn to their mark.">
    <Tuning aimCone="12" damage="1.05"/>
  </ItemDefinition>
  <ActorDefinition name="LodestonePrize" extends="RelicPrize">
    <Pickup><Item name="Lodestone"/></Pickup>
    <Visuals><AnimationGroup name="Idle" frameName="lodestone" secondsPerFrame="0.14" playbackMode="Loop"/></Visuals>
  </ActorDefinition>
</Definitions>
