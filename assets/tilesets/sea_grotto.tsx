<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sea_grotto" tilewidth="300" tileheight="172" tilecount="64" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="glow" value="#b88868" />
  </properties>
  <animation>
   <frame tileid="0" duration="420" />
   <frame tileid="19" duration="420" />
   <frame tileid="20" duration="420" />
   <frame tileid="21" duration="420" />
  </animation>
  <image width="300" height="140" source="sea_grotto/whale.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" value="#a88c58" />
  </properties>
  <animation>
   <frame tileid="1" duration="380" />
   <frame tileid="22" duration="380" />
   <frame tileid="23" duration="380" />
   <frame tileid="24" duration="380" />
  </animation>
  <image width="240" height="172" source="sea_grotto/stern.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="glow" value="#a080a0" />
  </properties>
  <animation>
   <frame tileid="2" duration="300" />
   <frame tileid="25" duration="300" />
   <frame tileid="26" duration="300" />
   <frame tileid="27" duration="300" />
  </animation>
  <image width="168" height="112" source="sea_grotto/clam.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="10" y="52" width="76" height="12" />
  </objectgroup>
  <image width="96" height="70" source="sea_grotto/larder.png" />
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="500" />
   <frame tileid="28" duration="500" />
   <frame tileid="29" duration="500" />
   <frame tileid="30" duration="500" />
  </animation>
  <image width="112" height="40" source="sea_grotto/garland.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
  </animation>
  <image width="96" height="44" source="sea_grotto/hankies.png" />
 </tile>
 <tile id="6">
  <image width="18" height="20" source="sea_grotto/teddy.png" />
 </tile>
 <tile id="7">
  <image width="60" height="44" source="sea_grotto/boots.png" />
 </tile>
 <tile id="8">
  <image width="40" height="24" source="sea_grotto/shells.png" />
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="300" />
   <frame tileid="34" duration="300" />
   <frame tileid="35" duration="300" />
   <frame tileid="36" duration="300" />
  </animation>
  <image width="32" height="32" source="sea_grotto/sponges.png" />
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="340" />
   <frame tileid="37" duration="340" />
   <frame tileid="38" duration="340" />
   <frame tileid="39" duration="340" />
  </animation>
  <image width="40" height="40" source="sea_grotto/coral_pink.png" />
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="400" />
   <frame tileid="40" duration="400" />
   <frame tileid="41" duration="400" />
   <frame tileid="42" duration="400" />
  </animation>
  <image width="40" height="40" source="sea_grotto/coral_red.png" />
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="320" />
   <frame tileid="43" duration="320" />
   <frame tileid="44" duration="320" />
   <frame tileid="45" duration="320" />
  </animation>
  <image width="44" height="30" source="sea_grotto/anemones.png" />
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="450" />
   <frame tileid="46" duration="450" />
   <frame tileid="47" duration="450" />
   <frame tileid="48" duration="450" />
  </animation>
  <image width="40" height="52" source="sea_grotto/kelp_curtain.png" />
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="400" />
   <frame tileid="49" duration="400" />
   <frame tileid="50" duration="400" />
   <frame tileid="51" duration="400" />
  </animation>
  <image width="76" height="62" source="sea_grotto/sea_stack.png" />
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="400" />
   <frame tileid="52" duration="400" />
   <frame tileid="53" duration="400" />
   <frame tileid="54" duration="400" />
  </animation>
  <image width="52" height="40" source="sea_grotto/sea_stump.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" value="#3890a8" />
  </properties>
  <animation>
   <frame tileid="16" duration="380" />
   <frame tileid="55" duration="380" />
   <frame tileid="56" duration="380" />
   <frame tileid="57" duration="380" />
  </animation>
  <image width="14" height="22" source="sea_grotto/jellyfish.png" />
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="300" />
   <frame tileid="58" duration="300" />
   <frame tileid="59" duration="300" />
   <frame tileid="60" duration="300" />
  </animation>
  <image width="60" height="44" source="sea_grotto/shoal.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" value="#a8b098" />
  </properties>
  <animation>
   <frame tileid="18" duration="300" />
   <frame tileid="61" duration="300" />
   <frame tileid="62" duration="300" />
   <frame tileid="63" duration="300" />
  </animation>
  <image width="112" height="168" source="sea_grotto/daylight.png" />
 </tile>
 <tile id="19">
  <image width="300" height="140" source="sea_grotto/whale_frame1.png" />
 </tile>
 <tile id="20">
  <image width="300" height="140" source="sea_grotto/whale_frame2.png" />
 </tile>
 <tile id="21">
  <image width="300" height="140" source="sea_grotto/whale_frame3.png" />
 </tile>
 <tile id="22">
  <image width="240" height="172" source="sea_grotto/stern_frame1.png" />
 </tile>
 <tile id="23">
  <image width="240" height="172" source="sea_grotto/stern_frame2.png" />
 </tile>
 <tile id="24">
  <image width="240" height="172" source="sea_grotto/stern_frame3.png" />
 </tile>
 <tile id="25">
  <image width="168" height="112" source="sea_grotto/clam_frame1.png" />
 </tile>
 <tile id="26">
  <image width="168" height="112" source="sea_grotto/clam_frame2.png" />
 </tile>
 <tile id="27">
  <image width="168" height="112" source="sea_grotto/clam_frame3.png" />
 </tile>
 <tile id="28">
  <image width="112" height="40" source="sea_grotto/garland_frame1.png" />
 </tile>
 <tile id="29">
  <image width="112" height="40" source="sea_grotto/garland_frame2.png" />
 </tile>
 <tile id="30">
  <image width="112" height="40" source="sea_grotto/garland_frame3.png" />
 </tile>
 <tile id="31">
  <image width="96" height="44" source="sea_grotto/hankies_frame1.png" />
 </tile>
 <tile id="32">
  <image width="96" height="44" source="sea_grotto/hankies_frame2.png" />
 </tile>
 <tile id="33">
  <image width="96" height="44" source="sea_grotto/hankies_frame3.png" />
 </tile>
 <tile id="34">
  <image width="32" height="32" source="sea_grotto/sponges_frame1.png" />
 </tile>
 <tile id="35">
  <image width="32" height="32" source="sea_grotto/sponges_frame2.png" />
 </tile>
 <tile id="36">
  <image width="32" height="32" source="sea_grotto/sponges_frame3.png" />
 </tile>
 <tile id="37">
  <image width="40" height="40" source="sea_grotto/coral_pink_frame1.png" />
 </tile>
 <tile id="38">
  <image width="40" height="40" source="sea_grotto/coral_pink_frame2.png" />
 </tile>
 <tile id="39">
  <image width="40" height="40" source="sea_grotto/coral_pink_frame3.png" />
 </tile>
 <tile id="40">
  <image width="40" height="40" source="sea_grotto/coral_red_frame1.png" />
 </tile>
 <tile id="41">
  <image width="40" height="40" source="sea_grotto/coral_red_frame2.png" />
 </tile>
 <tile id="42">
  <image width="40" height="40" source="sea_grotto/coral_red_frame3.png" />
 </tile>
 <tile id="43">
  <image width="44" height="30" source="sea_grotto/anemones_frame1.png" />
 </tile>
 <tile id="44">
  <image width="44" height="30" source="sea_grotto/anemones_frame2.png" />
 </tile>
 <tile id="45">
  <image width="44" height="30" source="sea_grotto/anemones_frame3.png" />
 </tile>
 <tile id="46">
  <image width="40" height="52" source="sea_grotto/kelp_curtain_frame1.png" />
 </tile>
 <tile id="47">
  <image width="40" height="52" source="sea_grotto/kelp_curtain_frame2.png" />
 </tile>
 <tile id="48">
  <image width="40" height="52" source="sea_grotto/kelp_curtain_frame3.png" />
 </tile>
 <tile id="49">
  <image width="76" height="62" source="sea_grotto/sea_stack_frame1.png" />
 </tile>
 <tile id="50">
  <image width="76" height="62" source="sea_grotto/sea_stack_frame2.png" />
 </tile>
 <tile id="51">
  <image width="76" height="62" source="sea_grotto/sea_stack_frame3.png" />
 </tile>
 <tile id="52">
  <image width="52" height="40" source="sea_grotto/sea_stump_frame1.png" />
 </tile>
 <tile id="53">
  <image width="52" height="40" source="sea_grotto/sea_stump_frame2.png" />
 </tile>
 <tile id="54">
  <image width="52" height="40" source="sea_grotto/sea_stump_frame3.png" />
 </tile>
 <tile id="55">
  <image width="14" height="22" source="sea_grotto/jellyfish_frame1.png" />
 </tile>
 <tile id="56">
  <image width="14" height="22" source="sea_grotto/jellyfish_frame2.png" />
 </tile>
 <tile id="57">
  <image width="14" height="22" source="sea_grotto/jellyfish_frame3.png" />
 </tile>
 <tile id="58">
  <image width="60" height="44" source="sea_grotto/shoal_frame1.png" />
 </tile>
 <tile id="59">
  <image width="60" height="44" source="sea_grotto/shoal_frame2.png" />
 </tile>
 <tile id="60">
  <image width="60" height="44" source="sea_grotto/shoal_frame3.png" />
 </tile>
 <tile id="61">
  <image width="112" height="168" source="sea_grotto/daylight_frame1.png" />
 </tile>
 <tile id="62">
  <image width="112" height="168" source="sea_grotto/daylight_frame2.png" />
 </tile>
 <tile id="63">
  <image width="112" height="168" source="sea_grotto/daylight_frame3.png" />
 </tile>
</tileset>
