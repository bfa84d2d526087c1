<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood_props" tilewidth="244" tileheight="214" tilecount="35" columns="0">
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
  <animation>
   <frame tileid="5" duration="360" />
   <frame tileid="12" duration="360" />
   <frame tileid="13" duration="360" />
   <frame tileid="14" duration="360" />
  </animation>
  <image width="22" height="24" source="wood_props/reeds.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="28" y="64" width="68" height="28" />
  </objectgroup>
  <image width="124" height="98" source="wood_props/stone_head.png" />
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
  </animation>
  <image width="116" height="88" source="wood_props/spring.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="18" y="4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="38" source="wood_props/mossy_rock.png" />
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="410" />
   <frame tileid="18" duration="410" />
   <frame tileid="19" duration="410" />
   <frame tileid="20" duration="410" />
  </animation>
  <image width="14" height="24" source="wood_props/foxglove.png" />
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="330" />
   <frame tileid="21" duration="330" />
   <frame tileid="22" duration="330" />
   <frame tileid="23" duration="330" />
  </animation>
  <image width="20" height="16" source="wood_props/bluebells.png" />
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="170" />
   <frame tileid="24" duration="170" />
   <frame tileid="25" duration="170" />
   <frame tileid="26" duration="170" />
   <frame tileid="27" duration="170" />
   <frame tileid="28" duration="170" />
   <frame tileid="29" duration="170" />
   <frame tileid="30" duration="170" />
   <frame tileid="31" duration="170" />
   <frame tileid="32" duration="170" />
   <frame tileid="33" duration="170" />
   <frame tileid="34" duration="170" />
  </animation>
  <image width="56" height="36" source="wood_props/butterfly.png" />
 </tile>
 <tile id="12">
  <image width="22" height="24" source="wood_props/reeds_frame1.png" />
 </tile>
 <tile id="13">
  <image width="22" height="24" source="wood_props/reeds_frame2.png" />
 </tile>
 <tile id="14">
  <image width="22" height="24" source="wood_props/reeds_frame3.png" />
 </tile>
 <tile id="15">
  <image width="116" height="88" source="wood_props/spring_frame1.png" />
 </tile>
 <tile id="16">
  <image width="116" height="88" source="wood_props/spring_frame2.png" />
 </tile>
 <tile id="17">
  <image width="116" height="88" source="wood_props/spring_frame3.png" />
 </tile>
 <tile id="18">
  <image width="14" height="24" source="wood_props/foxglove_frame1.png" />
 </tile>
 <tile id="19">
  <image width="14" height="24" source="wood_props/foxglove_frame2.png" />
 </tile>
 <tile id="20">
  <image width="14" height="24" source="wood_props/foxglove_frame3.png" />
 </tile>
 <tile id="21">
  <image width="20" height="16" source="wood_props/bluebells_frame1.png" />
 </tile>
 <tile id="22">
  <image width="20" height="16" source="wood_props/bluebells_frame2.png" />
 </tile>
 <tile id="23">
  <image width="20" height="16" source="wood_props/bluebells_frame3.png" />
 </tile>
 <tile id="24">
  <image width="56" height="36" source="wood_props/butterfly_frame1.png" />
 </tile>
 <tile id="25">
  <image width="56" height="36" source="wood_props/butterfly_frame2.png" />
 </tile>
 <tile id="26">
  <image width="56" height="36" source="wood_props/butterfly_frame3.png" />
 </tile>
 <tile id="27">
  <image width="56" height="36" source="wood_props/butterfly_frame4.png" />
 </tile>
 <tile id="28">
  <image width="56" height="36" source="wood_props/butterfly_frame5.png" />
 </tile>
 <tile id="29">
  <image width="56" height="36" source="wood_props/butterfly_frame6.png" />
 </tile>
 <tile id="30">
  <image width="56" height="36" source="wood_props/butterfly_frame7.png" />
 </tile>
 <tile id="31">
  <image width="56" height="36" source="wood_props/butterfly_frame8.png" />
 </tile>
 <tile id="32">
  <image width="56" height="36" source="wood_props/butterfly_frame9.png" />
 </tile>
 <tile id="33">
  <image width="56" height="36" source="wood_props/butterfly_frame10.png" />
 </tile>
 <tile id="34">
  <image width="56" height="36" source="wood_props/butterfly_frame11.png" />
 </tile>
</tileset>
