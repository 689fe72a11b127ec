<MapDefinition name="Layers" spriteSheetTexture="a.png">
  <Layers><Layer image="a.png"/><Layer image="a.png"/></Layers>
  <SpawnInfos><SpawnInfo actor="SpawnPoint" position="1.5,1.5,1"/></SpawnInfos>
</MapDefinition>
