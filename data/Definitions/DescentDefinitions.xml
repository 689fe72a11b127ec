<!-- Descent, the roguelike: its rules, its floors and who lives on them. See docs/descent-mods.md. -->
<Definitions>
  <ModeDefinition name="descent" title="Descent" playerActor="Delver"
                  description="One life, one gun to rebuild, and seven floors that are never the same.">
    <Map name="Descent1"/>
    <Map name="Descent2"/>
    <Map name="Descent3"/>
    <Map name="Descent4"/>
    <Map name="Descent5"/>
    <Map name="Descent6"/>
    <Map name="Descent7"/>
    <Descent choices="3" ration="HealthFlask" modChance="0.014" supplyChance="0.06" omen="Omen"
             arrival="TeleportFlash" compassImage="hud/descent/compass.png" needleImage="hud/descent/needle.png">
      <Mods>
        <Mod actor="SlugsMod"/>
        <Mod actor="LaserMod"/>
        <Mod actor="BombsMod"/>
        <Mod actor="EggsMod"/>
        <Mod actor="FlameMod"/>
        <Mod actor="SawsMod"/>
        <Mod actor="SkullsMod"/>
        <Mod actor="LightningMod"/>
        <Mod actor="TwinMod"/>
        <Mod actor="ScatterMod"/>
        <Mod actor="FanMod"/>
        <Mod actor="HaloMod"/>
        <Mod actor="HydraMod"/>
        <Mod actor="MarksmanMod"/>
        <Mod actor="RepeaterMod"/>
        <Mod actor="BurstMod"/>
        <Mod actor="SiegeMod"/>
        <Mod actor="FlywheelMod"/>
        <Mod actor="CapacitorMod"/>
        <Mod actor="KickerMod"/>
        <Mod actor="BrandMod"/>
        <Mod actor="RimeMod"/>
        <Mod actor="StormMod"/>
        <Mod actor="PowderMod"/>
        <Mod actor="LeechMod"/>
        <Mod actor="VenomMod"/>
        <Mod actor="VortexMod"/>
      </Mods>
      <Items>
        <Item actor="FangPrize" weight="1.5"/>
        <Item actor="PowderHornPrize"/>
        <Item actor="RestlessSkullPrize"/>
        <Item actor="GoldenEggPrize"/>
        <Item actor="HourglassPrize"/>
        <Item actor="WarDrumPrize"/>
        <Item actor="CrossedBonesPrize"/>
        <Item actor="CenserPrize"/>
        <Item actor="RivetsPrize" weight="1.5"/>
        <Item actor="StormBellPrize"/>
        <Item actor="TinderboxPrize"/>
        <Item actor="IciclePrize"/>
        <Item actor="AxePrize"/>
        <Item actor="DaggerPrize"/>
        <Item actor="BellowsPrize"/>
        <Item actor="SledgePrize"/>
        <Item actor="LoadedDiePrize"/>
        <Item actor="ThornCrownPrize"/>
        <Item actor="FrozenTearPrize"/>
        <Item actor="CandlePrize"/>
        <Item actor="MirrorPrize"/>
        <Item actor="IronBootPrize"/>
        <Item actor="FeatherPrize"/>
        <Item actor="SpurPrize"/>
        <Item actor="ChalicePrize"/>
        <Item actor="WhetstonePrize" weight="1.5"/>
        <Item actor="QuicksilverPrize" weight="1.5"/>
        <Item actor="PrismPrize"/>
        <Item actor="LodestonePrize"/>
      </Items>
      <Supplies>
        <Supply actor="HealthVial" weight="6"/>
        <Supply actor="Helm"/>
      </Supplies>
    </Descent>
  </ModeDefinition>

  <ActorDefinition name="Delver" extends="Warden" canBePossessed="false">
    <Inventory>
      <Weapon name="Ruinbolt"/>
    </Inventory>
    <Items/>
    <Spells>
      <Spell name="Fireball"/>
      <Spell name="Frost Nova"/>
    </Spells>
  </ActorDefinition>

  <!-- Foes. None gives up the chase, and the deeper floors have worse kinds. -->
  <ActorDefinition name="DeepDemon" extends="Demon" canBePossessed="false">
    <AI behavior="hunt"/>
  </ActorDefinition>
  <ActorDefinition name="DeepSpider" extends="Spider">
    <AI behavior="hunt" hearingRadius="12"/>
  </ActorDefinition>
  <ActorDefinition name="Ravager" extends="DeepDemon" health="150" painChance="0.2" mass="200">
    <Physics runSpeed="6.4"/>
    <Visuals size="3.1,2.58" tint="150,120,255"/>
    <Inventory>
      <Weapon name="RavagerClaws"/>
    </Inventory>
  </ActorDefinition>
  <WeaponDefinition name="RavagerClaws" extends="DemonClaws" refireTime="0.8" meleeRange="1.3" meleeDamage="15~20"/>
  <ActorDefinition name="Zealot" extends="Cultist" health="110" painChance="0.4">
    <Visuals size="2.4,2" tint="255,215,90"/>
    <Inventory>
      <Weapon name="ZealotStaff"/>
    </Inventory>
  </ActorDefinition>
  <WeaponDefinition name="ZealotStaff" extends="CultistStaff" burstCount="3" burstTime="0.14" rayCone="6"
                    rayDamage="6~9"/>
  <ActorDefinition name="Inferno" extends="Cinder" health="190" painChance="0.25">
    <Visuals size="2.6,2.17" tint="140,200,255"/>
    <Inventory>
      <Weapon name="InfernoThrow"/>
    </Inventory>
  </ActorDefinition>
  <WeaponDefinition name="InfernoThrow" extends="CinderThrow" projectileCount="3" projectileCone="40" spread="fan"
                    projectileSpeed="8"/>
  <ActorDefinition name="ElderArchivist" extends="Archivist" health="36000" isBlastProof="false">
    <Physics runSpeed="2"/>
  </ActorDefinition>

  <ActorDefinition name="Omen" extends="Effect" corpseLifetime="0.9">
    <Visuals spriteSheet="sprites/ruinbolt_shots.png" size="0.8,1.33" pivot="0.5,0" billboardType="WorldUpOpposing">
      <AnimationGroup name="Death" frameName="omen" secondsPerFrame="0.15"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/omen_start_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- A gate that waited for a monster to leave it could miss its opening. -->
  <ActionDefinition name="DropGates">
    <Move plane="ceiling" to="floor" speed="8" whenBlocked="crush" crushDamage="100000" crushSpeed="1"/>
    <Sounds>
      <Sound sound="Start" name="sounds/gate_start_*.ogg"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="RaiseGates" extends="OpenDoor" message="The gates open">
    <Move to="floor" offset="2" speed="3"/>
    <Sounds>
      <Sound sound="Start" name="sounds/gate_return_*.ogg"/>
    </Sounds>
  </ActionDefinition>

  <MapDefinition name="DescentFloor" extends="UnderTheMoon" isTemplate="true" ambientIntensity="0.26">
    <Triggers>
      <Trigger on="lock" action="DropGates" target="Gate" repeats="true"/>
      <Trigger on="clear" action="RaiseGates" target="Gate" repeats="true"/>
    </Triggers>
  </MapDefinition>

  <MapDefinition name="Descent1" extends="DescentFloor" title="The Moonlit Walls" music="music/ramparts.ogg"
                 next="Descent2">
    <Floor depth="1" arenas="2" waves="2" waveBudget="5" hallBudget="3" gifts="3">
      <Theme name="Ramparts"/>
      <Foes>
        <Foe actor="DeepDemon" weight="3" cost="1"/>
        <Foe actor="Wisp" weight="2" cost="0.6"/>
        <Foe actor="Cultist" weight="1" cost="1.2"/>
        <Foe actor="DeepSpider" weight="2" cost="1"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent2" extends="DescentFloor" title="The Long Library" music="music/library.ogg"
                 next="Descent3">
    <Floor depth="2" arenas="2" waves="2" waveBudget="8" hallBudget="4" toughness="1.25" ferocity="1.15">
      <Theme name="Library"/>
      <Foes>
        <Foe actor="DeepDemon" weight="2" cost="1"/>
        <Foe actor="Wisp" weight="2" cost="0.6"/>
        <Foe actor="Cultist" weight="2" cost="1.2"/>
        <Foe actor="DeepSpider" weight="2" cost="1"/>
        <Foe actor="Grimoire" weight="3" cost="0.8"/>
        <Foe actor="Cinder" weight="1" cost="1.5"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent3" extends="DescentFloor" title="The Cold Crypt" music="music/crypt.ogg"
                 next="Descent4">
    <Floor depth="3" arenas="2" waves="3" waveBudget="10" hallBudget="5" toughness="1.6" ferocity="1.4">
      <Theme name="Crypt"/>
      <Foes>
        <Foe actor="DeepDemon" weight="3" cost="1"/>
        <Foe actor="Wisp" weight="2" cost="0.6"/>
        <Foe actor="Cultist" weight="2" cost="1.2"/>
        <Foe actor="DeepSpider" weight="3" cost="1"/>
        <Foe actor="Cinder" weight="2" cost="1.5"/>
        <Foe actor="Brute" weight="1" cost="4"/>
        <Foe actor="Ravager" weight="1" cost="2.2"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent4" extends="DescentFloor" title="The Foundry" music="music/foundry.ogg"
                 next="Descent5" ambientColor="255,190,170">
    <Floor depth="4" arenas="2" waves="3" waveBudget="13" hallBudget="7" toughness="2.2" ferocity="1.7" loops="2">
      <Theme name="Foundry"/>
      <Foes>
        <Foe actor="DeepDemon" weight="2" cost="1"/>
        <Foe actor="Cultist" weight="2" cost="1.2"/>
        <Foe actor="Cinder" weight="3" cost="1.5"/>
        <Foe actor="Grimoire" weight="2" cost="0.8"/>
        <Foe actor="Brute" weight="2" cost="4"/>
        <Foe actor="Ravager" weight="2" cost="2.2"/>
        <Foe actor="Inferno" weight="1" cost="3"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent5" extends="DescentFloor" title="The Drowned Archive" music="music/library.ogg"
                 next="Descent6" ambientColor="170,225,220">
    <Floor depth="5" arenas="3" waves="3" waveBudget="16" hallBudget="8" toughness="3" ferocity="2.1" loops="2">
      <Theme name="Library"/>
      <Theme name="Crypt"/>
      <Foes>
        <Foe actor="DeepDemon" weight="1" cost="1"/>
        <Foe actor="Wisp" weight="2" cost="0.6"/>
        <Foe actor="DeepSpider" weight="2" cost="1"/>
        <Foe actor="Grimoire" weight="2" cost="0.8"/>
        <Foe actor="Cinder" weight="2" cost="1.5"/>
        <Foe actor="Brute" weight="2" cost="4"/>
        <Foe actor="Ravager" weight="2" cost="2.2"/>
        <Foe actor="Zealot" weight="2" cost="2.5"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent6" extends="DescentFloor" title="The Burning Deep" music="music/foundry.ogg"
                 next="Descent7" skyTexture="textures/ember_sky.png" ambientColor="255,190,170"
                 sunColor="255,120,80">
    <Floor depth="6" arenas="3" waves="3" waveBudget="20" hallBudget="10" toughness="4" ferocity="2.6" loops="2"
          >
      <Theme name="Foundry"/>
      <Theme name="Ramparts"/>
      <Theme name="Crypt"/>
      <Foes>
        <Foe actor="DeepDemon" weight="1" cost="1"/>
        <Foe actor="Wisp" weight="1" cost="0.6"/>
        <Foe actor="DeepSpider" weight="1" cost="1"/>
        <Foe actor="Grimoire" weight="2" cost="0.8"/>
        <Foe actor="Brute" weight="2" cost="4"/>
        <Foe actor="Ravager" weight="3" cost="2.2"/>
        <Foe actor="Zealot" weight="2" cost="2.5"/>
        <Foe actor="Inferno" weight="3" cost="3"/>
      </Foes>
    </Floor>
  </MapDefinition>

  <MapDefinition name="Descent7" extends="DescentFloor" title="The Last Shelf" music="music/archivist.ogg"
                 ambientColor="170,225,220">
    <Floor depth="7" arenas="0" optionalArenas="0" loops="0" hallBudget="0" boss="ElderArchivist" ferocity="2.6">
      <Theme name="Library"/>
      <Theme name="Crypt"/>
    </Floor>
    <Triggers>
      <Trigger on="lock" action="DropGates" target="Gate"/>
      <Trigger on="death" actor="ElderArchivist" action="Exit" delay="3"/>
    </Triggers>
  </MapDefinition>
</Definitions>
