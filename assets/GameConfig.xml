<!-- What the menus of every game start from. -->
<GameConfig titleImage="hud/title.png" menuCorner="hud/menu_corner.png" menuJewel="hud/menu_jewel.png"
            menuMoveSound="sounds/menu_move_1.ogg" buttonClickSound="sounds/menu_choose_1.ogg"/>
