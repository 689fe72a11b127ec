<!-- What the menus of every game start from. -->
<GameConfig titleImage="hud/title.png"/>
