<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="camp_props" tilewidth="92" tileheight="102" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="15" y="16" width="24" height="24">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
  </animation>
  <image width="54" height="46" source="camp_props/campfire.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="12" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="140" />
   <frame tileid="21" duration="140" />
   <frame tileid="22" duration="140" />
   <frame tileid="23" duration="140" />
  </animation>
  <image width="54" height="46" source="camp_props/cauldron.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="20" y="16" width="52" height="52">
    <ellipse />
   </object>
  </objectgroup>
  <image width="92" height="74" source="camp_props/tent.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="18" y="16" width="44" height="44">
    <ellipse />
   </object>
  </objectgroup>
  <image width="80" height="66" source="camp_props/tent_dark.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="20" y="48" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="420" />
   <frame tileid="24" duration="420" />
  </animation>
  <image width="52" height="66" source="camp_props/banner.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="15" y="40" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="50" height="66" source="camp_props/totem.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="10" y="28" width="62" height="12" />
  </objectgroup>
  <image width="82" height="46" source="camp_props/palisade.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="10" y="28" width="18" height="68" />
  </objectgroup>
  <image width="38" height="102" source="camp_props/palisade_side.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="11" y="0" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="42" height="26" source="camp_props/drum.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="36" height="10" />
  </objectgroup>
  <image width="56" height="24" source="camp_props/loot.png" />
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="15" y="6" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <image width="46" height="28" source="camp_props/toadstool.png" />
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="34" y="60" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="88" height="86" source="camp_props/dead_tree.png" />
 </tile>
 <tile id="12">
  <image width="26" height="12" source="camp_props/bones.png" />
 </tile>
 <tile id="13">
  <image width="26" height="6" source="camp_props/fish_bones.png" />
 </tile>
 <tile id="14">
  <image width="18" height="16" source="camp_props/skull.png" />
 </tile>
 <tile id="15">
  <image width="38" height="14" source="camp_props/bedroll.png" />
 </tile>
 <tile id="16">
  <image width="30" height="18" source="camp_props/fern.png" />
 </tile>
 <tile id="17">
  <image width="26" height="26" source="camp_props/wall_banner.png" />
 </tile>
 <tile id="18">
  <image width="54" height="46" source="camp_props/campfire_frame1.png" />
 </tile>
 <tile id="19">
  <image width="54" height="46" source="camp_props/campfire_frame2.png" />
 </tile>
 <tile id="20">
  <image width="54" height="46" source="camp_props/campfire_frame3.png" />
 </tile>
 <tile id="21">
  <image width="54" height="46" source="camp_props/cauldron_frame1.png" />
 </tile>
 <tile id="22">
  <image width="54" height="46" source="camp_props/cauldron_frame2.png" />
 </tile>
 <tile id="23">
  <image width="54" height="46" source="camp_props/cauldron_frame3.png" />
 </tile>
 <tile id="24">
  <image width="52" height="66" source="camp_props/banner_frame1.png" />
 </tile>
</tileset>
