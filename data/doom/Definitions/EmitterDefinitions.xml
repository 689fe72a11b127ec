<!-- A little more than the WAD's own sprites show. The pictures are from our assets. -->
<Definitions>
  <EmitterDefinition name="Ricochet" addsLight="true" count="5" lifetime="0.15~0.4" cone="130" speed="1.5~4"
                     gravity="9" size="1u" stretch="0.02" color="255,220,150" lastColor="255,90,20">
    <Decal image="sprites/particles/bullet_hole.png" size="8u~11u" way="behind" reach="0.6"/>
  </EmitterDefinition>
  <EmitterDefinition name="Blood" count="6" lifetime="0.4~0.8" cone="140" speed="0.8~2.4" gravity="10" size="2u"
                     color="150,10,10">
    <Decal image="sprites/particles/blood_splat.png" size="18u~34u" way="behind" reach="2.5"/>
  </EmitterDefinition>
  <EmitterDefinition name="Scorch" extends="Ricochet" count="40" cone="360" speed="3~8" size="2u">
    <Decal image="sprites/particles/scorch.png" size="50u~70u" way="ahead"/>
  </EmitterDefinition>
  <EmitterDefinition name="RocketSmoke" spriteSheet="sprites/particles/smoke.png" cellCount="8,1" perTile="2"
                     lifetime="0.4~0.8" speed="0.1~0.3" size="0.1" lastSize="0.35" color="130,125,120"
                     lastColor="100,100,100,40"/>
</Definitions>
