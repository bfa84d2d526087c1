<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="grass" tilewidth="32" tileheight="32" tilecount="48" columns="16">
 <image source="grass.png" width="512" height="96" />
 <tile id="0">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="0" duration="340" />
   <frame tileid="16" duration="340" />
   <frame tileid="17" duration="340" />
   <frame tileid="18" duration="340" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="2" duration="340" />
   <frame tileid="19" duration="340" />
   <frame tileid="20" duration="340" />
   <frame tileid="21" duration="340" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="4" duration="340" />
   <frame tileid="22" duration="340" />
   <frame tileid="23" duration="340" />
   <frame tileid="24" duration="340" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="6" duration="340" />
   <frame tileid="25" duration="340" />
   <frame tileid="26" duration="340" />
   <frame tileid="27" duration="340" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="8" duration="340" />
   <frame tileid="28" duration="340" />
   <frame tileid="29" duration="340" />
   <frame tileid="30" duration="340" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings.json" />
  </properties>
  <animation>
   <frame tileid="10" duration="340" />
   <frame tileid="31" duration="340" />
   <frame tileid="32" duration="340" />
   <frame tileid="33" duration="340" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings_dry.json" />
  </properties>
  <animation>
   <frame tileid="12" duration="340" />
   <frame tileid="34" duration="340" />
   <frame tileid="35" duration="340" />
   <frame tileid="36" duration="340" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="cuttable" type="bool" value="true" />
   <property name="cuttings" value="sprites/cuttings_dry.json" />
  </properties>
  <animation>
   <frame tileid="14" duration="340" />
   <frame tileid="37" duration="340" />
   <frame tileid="38" duration="340" />
   <frame tileid="39" duration="340" />
  </animation>
 </tile>
</tileset>
