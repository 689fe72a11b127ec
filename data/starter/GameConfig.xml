<!-- Only what is given here changes. Remove this file, and the game starts with its own first map. -->
<GameConfig xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="ruinbolt.xsd"
            defaultMap="Yard"/>
