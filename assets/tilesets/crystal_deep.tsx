<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crystal_deep" tilewidth="288" tileheight="208" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" value="#b890c8" />
  </properties>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
  </animation>
  <image width="208" height="208" source="crystal_deep/great_crystal.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#787068" />
   <property name="fades" type="bool" value="true" />
  </properties>
  <image width="288" height="136" source="crystal_deep/carved_crab.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" value="#a87828" />
  </properties>
  <animation>
   <frame tileid="2" duration="300" />
   <frame tileid="18" duration="300" />
   <frame tileid="19" duration="300" />
   <frame tileid="20" duration="300" />
  </animation>
  <image width="20" height="132" source="crystal_deep/crab_eye.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" value="#78a0a8" />
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="88" y="156" width="52" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="520" />
   <frame tileid="21" duration="520" />
   <frame tileid="22" duration="520" />
   <frame tileid="23" duration="520" />
  </animation>
  <image width="224" height="184" source="crystal_deep/mushroom_tree.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" value="#286880" />
  </properties>
  <animation>
   <frame tileid="4" duration="330" />
   <frame tileid="24" duration="330" />
   <frame tileid="25" duration="330" />
   <frame tileid="26" duration="330" />
  </animation>
  <image width="56" height="56" source="crystal_deep/glow_worms.png" />
 </tile>
 <tile id="5">
  <image width="64" height="80" source="crystal_deep/bunks.png" />
 </tile>
 <tile id="6">
  <image width="100" height="68" source="crystal_deep/oil_hoard.png" />
 </tile>
 <tile id="7">
  <image width="128" height="68" source="crystal_deep/pillows.png" />
 </tile>
 <tile id="8">
  <image width="224" height="168" source="crystal_deep/tide_dial.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" value="#b868a0" />
  </properties>
  <animation>
   <frame tileid="9" duration="280" />
   <frame tileid="27" duration="280" />
   <frame tileid="28" duration="280" />
   <frame tileid="29" duration="280" />
  </animation>
  <image width="72" height="80" source="crystal_deep/cluster_rose.png" />
 </tile>
 <tile id="10">
  <image width="36" height="28" source="crystal_deep/shards_rose.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" value="#b868a0" />
  </properties>
  <animation>
   <frame tileid="11" duration="500" />
   <frame tileid="30" duration="500" />
   <frame tileid="31" duration="500" />
   <frame tileid="32" duration="500" />
  </animation>
  <image width="76" height="80" source="crystal_deep/mushroom_rose.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" value="#4898b8" />
  </properties>
  <animation>
   <frame tileid="12" duration="280" />
   <frame tileid="33" duration="280" />
   <frame tileid="34" duration="280" />
   <frame tileid="35" duration="280" />
  </animation>
  <image width="72" height="80" source="crystal_deep/cluster_ice.png" />
 </tile>
 <tile id="13">
  <image width="36" height="28" source="crystal_deep/shards_ice.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" value="#4898b8" />
  </properties>
  <animation>
   <frame tileid="14" duration="500" />
   <frame tileid="36" duration="500" />
   <frame tileid="37" duration="500" />
   <frame tileid="38" duration="500" />
  </animation>
  <image width="76" height="80" source="crystal_deep/mushroom_ice.png" />
 </tile>
 <tile id="15">
  <image width="208" height="208" source="crystal_deep/great_crystal_frame1.png" />
 </tile>
 <tile id="16">
  <image width="208" height="208" source="crystal_deep/great_crystal_frame2.png" />
 </tile>
 <tile id="17">
  <image width="208" height="208" source="crystal_deep/great_crystal_frame3.png" />
 </tile>
 <tile id="18">
  <image width="20" height="132" source="crystal_deep/crab_eye_frame1.png" />
 </tile>
 <tile id="19">
  <image width="20" height="132" source="crystal_deep/crab_eye_frame2.png" />
 </tile>
 <tile id="20">
  <image width="20" height="132" source="crystal_deep/crab_eye_frame3.png" />
 </tile>
 <tile id="21">
  <image width="224" height="184" source="crystal_deep/mushroom_tree_frame1.png" />
 </tile>
 <tile id="22">
  <image width="224" height="184" source="crystal_deep/mushroom_tree_frame2.png" />
 </tile>
 <tile id="23">
  <image width="224" height="184" source="crystal_deep/mushroom_tree_frame3.png" />
 </tile>
 <tile id="24">
  <image width="56" height="56" source="crystal_deep/glow_worms_frame1.png" />
 </tile>
 <tile id="25">
  <image width="56" height="56" source="crystal_deep/glow_worms_frame2.png" />
 </tile>
 <tile id="26">
  <image width="56" height="56" source="crystal_deep/glow_worms_frame3.png" />
 </tile>
 <tile id="27">
  <image width="72" height="80" source="crystal_deep/cluster_rose_frame1.png" />
 </tile>
 <tile id="28">
  <image width="72" height="80" source="crystal_deep/cluster_rose_frame2.png" />
 </tile>
 <tile id="29">
  <image width="72" height="80" source="crystal_deep/cluster_rose_frame3.png" />
 </tile>
 <tile id="30">
  <image width="76" height="80" source="crystal_deep/mushroom_rose_frame1.png" />
 </tile>
 <tile id="31">
  <image width="76" height="80" source="crystal_deep/mushroom_rose_frame2.png" />
 </tile>
 <tile id="32">
  <image width="76" height="80" source="crystal_deep/mushroom_rose_frame3.png" />
 </tile>
 <tile id="33">
  <image width="72" height="80" source="crystal_deep/cluster_ice_frame1.png" />
 </tile>
 <tile id="34">
  <image width="72" height="80" source="crystal_deep/cluster_ice_frame2.png" />
 </tile>
 <tile id="35">
  <image width="72" height="80" source="crystal_deep/cluster_ice_frame3.png" />
 </tile>
 <tile id="36">
  <image width="76" height="80" source="crystal_deep/mushroom_ice_frame1.png" />
 </tile>
 <tile id="37">
  <image width="76" height="80" source="crystal_deep/mushroom_ice_frame2.png" />
 </tile>
 <tile id="38">
  <image width="76" height="80" source="crystal_deep/mushroom_ice_frame3.png" />
 </tile>
</tileset>
