<MapDefinition name="Floor">
  <Floor arenas="1" optionalArenas="0" vaults="1" loops="0"><Theme name="Crypt"/><Foes><Foe actor="Imp"/></Foes></Floor>
</MapDefinition>
