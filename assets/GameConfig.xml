<!-- What the menus of every game start from. -->
<GameConfig titleImage="hud/title.png"
            menuMoveSound="sounds/menu_move_1.ogg" buttonClickSound="sounds/menu_choose_1.ogg"/>
