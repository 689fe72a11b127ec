<Definitions>
  <!-- The sheets are grey, so each emitter needs a colour. -->

  <!-- Fire and smoke -->
  <EmitterDefinition name="Embers" spriteSheet="sprites/particles/spark.png" cellCount="8,1" addsLight="true"
                     perSecond="7" lifetime="0.7~1.6" way="up" cone="50" speed="0.3~0.8" radius="0.1"
                     gravity="-0.4" drag="0.6" size="0.05" color="255,190,100" lastColor="255,70,20,0"
                     brightness="1.5"/>
  <EmitterDefinition name="Smoke" spriteSheet="sprites/particles/smoke.png" cellCount="8,1"
                     count="9" perTile="2" lifetime="0.7~1.4" speed="0.2~0.6" radius="0.05" gravity="-0.5" drag="2"
                     size="0.15" lastSize="0.5" color="150,140,135" lastColor="110,105,105,60"/>
  <EmitterDefinition name="Flames" spriteSheet="sprites/particles/flame.png" cellCount="8,1" addsLight="true"
                     count="14" lifetime="0.3~0.55" way="up" cone="40" speed="0.4~1" radius="0.3" gravity="-2"
                     size="0.3" lastSize="0.18" color="255,150,40" lastColor="200,40,5"/>
  <EmitterDefinition name="FireTrail" extends="Flames" count="0" perTile="8" radius="0.07" speed="0~0.3"
                     size="0.22" lastSize="0.08"/>
  <EmitterDefinition name="FireBurst" extends="Sparks" count="24" speed="1~4" cone="360">
    <Decal image="sprites/particles/scorch.png" size="0.5~0.7" reach="0.6"/>
  </EmitterDefinition>
  <EmitterDefinition name="BlastSmoke" extends="Smoke" count="14" perTile="0" speed="1~3" radius="0.4"
                     size="0.5" lastSize="1.1"/>
  <EmitterDefinition name="Blast" extends="Sparks" count="90" speed="3~10" cone="360" lifetime="0.5~1.2"
                     also="BlastSmoke">
    <Decal image="sprites/particles/scorch.png" size="1.5~2" way="down" reach="1.2"/>
  </EmitterDefinition>

  <!-- Hits. A ray's mark faces back along the ray. -->
  <EmitterDefinition name="Sparks" spriteSheet="sprites/particles/spark.png" cellCount="8,1" addsLight="true"
                     count="6" lifetime="0.2~0.5" cone="130" speed="1.5~4" gravity="9" drag="1" bounce="0.4"
                     size="0.05" stretch="0.025" color="255,220,150" lastColor="255,90,20" brightness="2"/>
  <EmitterDefinition name="Chips" spriteSheet="sprites/particles/chip.png" cellCount="8,1"
                     count="5" lifetime="0.6~1.1" cone="110" speed="0.8~2.4" gravity="11" bounce="0.35"
                     size="0.06" color="130,125,120" also="Sparks">
    <Decal image="sprites/particles/bullet_hole.png" size="0.14~0.2" way="behind" reach="0.6"/>
  </EmitterDefinition>
  <EmitterDefinition name="Blood" spriteSheet="sprites/particles/blood.png" cellCount="8,1"
                     count="8" lifetime="0.4~0.8" cone="140" speed="0.8~2.6" gravity="10" size="0.12"
                     color="175,18,22" lastColor="100,8,14">
    <Decal image="sprites/particles/blood_splat.png" size="0.3~0.55" way="behind" reach="2.5"/>
  </EmitterDefinition>
  <EmitterDefinition name="Gore" extends="Blood" count="70" way="up" cone="170" speed="1~5" radius="0.25"
                     lifetime="0.6~1.2" size="0.13">
    <Decal size="1.1~1.5" way="down"/>
  </EmitterDefinition>

  <!-- Magic -->
  <EmitterDefinition name="Glint" spriteSheet="sprites/particles/mote.png" cellCount="8,1" addsLight="true"
                     count="2" lifetime="0.8" size="0.3" lastSize="0.9" color="255,120,70"
                     lastColor="255,220,160" brightness="2"/>
  <EmitterDefinition name="Motes" spriteSheet="sprites/particles/mote.png" cellCount="8,1" addsLight="true"
                     perSecond="5" lifetime="1~2" speed="0.05~0.25" radius="0.25" gravity="-0.15" size="0.07"
                     color="130,210,255"/>
  <EmitterDefinition name="ArcTrail" extends="Motes" perSecond="0" perTile="5" lifetime="0.15~0.3" radius="0.04"/>
  <EmitterDefinition name="ArcBurst" extends="Sparks" count="10" cone="360" color="190,230,255" lastColor="40,110,255">
    <Decal image="sprites/particles/scorch.png" size="0.2~0.3" reach="0.4"/>
  </EmitterDefinition>
  <EmitterDefinition name="LanceBeam" extends="Motes" perSecond="0" perTile="40" lifetime="0.25~0.6" radius="0.015"
                     size="0.05" lastSize="0.02" color="170,90,255" lastColor="90,30,255" brightness="1.2"/>
  <EmitterDefinition name="Lightning" extends="LanceBeam" lifetime="0.12~0.3" radius="0.04" speed="0~0.8"
                     color="130,190,255" lastColor="50,130,255"/>
  <EmitterDefinition name="Tracer" extends="LanceBeam" perTile="14" lifetime="0.08~0.2" size="0.05"
                     color="255,220,150" lastColor="255,90,30"/>
  <EmitterDefinition name="Frost" extends="Motes" perSecond="0" count="5" radius="0.35" lifetime="0.4~0.8"
                     gravity="0.6" color="120,200,255"/>
  <EmitterDefinition name="FrostRing" extends="Frost" count="900" speed="7~11" drag="2.2" radius="0.1" size="0.03"
                     lastSize="0.09" stretch="0.03" lastColor="40,110,255"/>
</Definitions>
