<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood_props" tilewidth="244" tileheight="214" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="92" y="148" width="60" height="60">
    <ellipse />
   </object>
  </objectgroup>
  <image width="244" height="214" source="wood_props/old_tree.png" />
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="16" y="94" width="76" height="18" />
  </objectgroup>
  <image width="108" height="118" source="wood_props/pile_driver.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="24" height="24">
    <ellipse />
   </object>
  </objectgroup>
  <image width="48" height="30" source="wood_props/pile_weight.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="14" y="28" width="160" height="32" />
  </objectgroup>
  <image width="188" height="66" source="wood_props/fallen_giant.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="16" y="36" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="60" height="70" source="wood_props/standing_stone.png" />
 </tile>
 <tile id="5">
  <image width="22" height="24" source="wood_props/reeds.png" />
 </tile>
 <tile id="6">
  <image width="144" height="208" source="wood_props/sunbeam.png" />
 </tile>
</tileset>
