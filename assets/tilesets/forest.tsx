<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest" tilewidth="130" tileheight="132" tilecount="79" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="380" />
   <frame tileid="22" duration="380" />
   <frame tileid="23" duration="380" />
   <frame tileid="24" duration="380" />
  </animation>
  <image width="122" height="80" source="forest/crown_great.png" />
 </tile>
 <tile id="1">
  <image width="122" height="80" source="forest/crown_great_deep.png" />
 </tile>
 <tile id="2">
  <image width="130" height="82" source="forest/crown_great_shaded.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="491" />
   <frame tileid="25" duration="491" />
   <frame tileid="26" duration="491" />
   <frame tileid="27" duration="491" />
  </animation>
  <image width="94" height="66" source="forest/crown.png" />
 </tile>
 <tile id="4">
  <image width="96" height="66" source="forest/crown_deep.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="565" />
   <frame tileid="28" duration="565" />
   <frame tileid="29" duration="565" />
   <frame tileid="30" duration="565" />
  </animation>
  <image width="86" height="70" source="forest/crown_bright.png" />
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="412" />
   <frame tileid="31" duration="412" />
   <frame tileid="32" duration="412" />
   <frame tileid="33" duration="412" />
  </animation>
  <image width="100" height="70" source="forest/crown_amber.png" />
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="449" />
   <frame tileid="34" duration="449" />
   <frame tileid="35" duration="449" />
   <frame tileid="36" duration="449" />
  </animation>
  <image width="76" height="48" source="forest/crown_small.png" />
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="486" />
   <frame tileid="37" duration="486" />
   <frame tileid="38" duration="486" />
   <frame tileid="39" duration="486" />
  </animation>
  <image width="72" height="54" source="forest/crown_small_bright.png" />
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="523" />
   <frame tileid="40" duration="523" />
   <frame tileid="41" duration="523" />
   <frame tileid="42" duration="523" />
  </animation>
  <image width="48" height="54" source="forest/shrub.png" />
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="560" />
   <frame tileid="43" duration="560" />
   <frame tileid="44" duration="560" />
   <frame tileid="45" duration="560" />
  </animation>
  <image width="122" height="132" source="forest/tall_oak_1.png" />
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="407" />
   <frame tileid="46" duration="407" />
   <frame tileid="47" duration="407" />
   <frame tileid="48" duration="407" />
  </animation>
  <image width="122" height="118" source="forest/tall_oak_2.png" />
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="444" />
   <frame tileid="49" duration="444" />
   <frame tileid="50" duration="444" />
   <frame tileid="51" duration="444" />
  </animation>
  <image width="90" height="118" source="forest/tall_oak_3.png" />
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="481" />
   <frame tileid="52" duration="481" />
   <frame tileid="53" duration="481" />
   <frame tileid="54" duration="481" />
  </animation>
  <image width="66" height="120" source="forest/birch.png" />
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="518" />
   <frame tileid="55" duration="518" />
   <frame tileid="56" duration="518" />
   <frame tileid="57" duration="518" />
  </animation>
  <image width="86" height="122" source="forest/birch_amber.png" />
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="555" />
   <frame tileid="58" duration="555" />
   <frame tileid="59" duration="555" />
   <frame tileid="60" duration="555" />
  </animation>
  <image width="100" height="120" source="forest/spruce.png" />
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="402" />
   <frame tileid="61" duration="402" />
   <frame tileid="62" duration="402" />
   <frame tileid="63" duration="402" />
  </animation>
  <image width="76" height="88" source="forest/spruce_young.png" />
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="439" />
   <frame tileid="64" duration="439" />
   <frame tileid="65" duration="439" />
   <frame tileid="66" duration="439" />
  </animation>
  <image width="88" height="104" source="forest/spruce_blue.png" />
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="476" />
   <frame tileid="67" duration="476" />
   <frame tileid="68" duration="476" />
   <frame tileid="69" duration="476" />
  </animation>
  <image width="120" height="86" source="forest/crown_great_gold.png" />
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="513" />
   <frame tileid="70" duration="513" />
   <frame tileid="71" duration="513" />
   <frame tileid="72" duration="513" />
  </animation>
  <image width="100" height="64" source="forest/crown_gold.png" />
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="550" />
   <frame tileid="73" duration="550" />
   <frame tileid="74" duration="550" />
   <frame tileid="75" duration="550" />
  </animation>
  <image width="96" height="68" source="forest/crown_copper.png" />
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="397" />
   <frame tileid="76" duration="397" />
   <frame tileid="77" duration="397" />
   <frame tileid="78" duration="397" />
  </animation>
  <image width="68" height="68" source="forest/crown_blossom.png" />
 </tile>
 <tile id="22">
  <image width="122" height="80" source="forest/crown_great_frame1.png" />
 </tile>
 <tile id="23">
  <image width="122" height="80" source="forest/crown_great_frame2.png" />
 </tile>
 <tile id="24">
  <image width="122" height="80" source="forest/crown_great_frame3.png" />
 </tile>
 <tile id="25">
  <image width="94" height="66" source="forest/crown_frame1.png" />
 </tile>
 <tile id="26">
  <image width="94" height="66" source="forest/crown_frame2.png" />
 </tile>
 <tile id="27">
  <image width="94" height="66" source="forest/crown_frame3.png" />
 </tile>
 <tile id="28">
  <image width="86" height="70" source="forest/crown_bright_frame1.png" />
 </tile>
 <tile id="29">
  <image width="86" height="70" source="forest/crown_bright_frame2.png" />
 </tile>
 <tile id="30">
  <image width="86" height="70" source="forest/crown_bright_frame3.png" />
 </tile>
 <tile id="31">
  <image width="100" height="70" source="forest/crown_amber_frame1.png" />
 </tile>
 <tile id="32">
  <image width="100" height="70" source="forest/crown_amber_frame2.png" />
 </tile>
 <tile id="33">
  <image width="100" height="70" source="forest/crown_amber_frame3.png" />
 </tile>
 <tile id="34">
  <image width="76" height="48" source="forest/crown_small_frame1.png" />
 </tile>
 <tile id="35">
  <image width="76" height="48" source="forest/crown_small_frame2.png" />
 </tile>
 <tile id="36">
  <image width="76" height="48" source="forest/crown_small_frame3.png" />
 </tile>
 <tile id="37">
  <image width="72" height="54" source="forest/crown_small_bright_frame1.png" />
 </tile>
 <tile id="38">
  <image width="72" height="54" source="forest/crown_small_bright_frame2.png" />
 </tile>
 <tile id="39">
  <image width="72" height="54" source="forest/crown_small_bright_frame3.png" />
 </tile>
 <tile id="40">
  <image width="48" height="54" source="forest/shrub_frame1.png" />
 </tile>
 <tile id="41">
  <image width="48" height="54" source="forest/shrub_frame2.png" />
 </tile>
 <tile id="42">
  <image width="48" height="54" source="forest/shrub_frame3.png" />
 </tile>
 <tile id="43">
  <image width="122" height="132" source="forest/tall_oak_1_frame1.png" />
 </tile>
 <tile id="44">
  <image width="122" height="132" source="forest/tall_oak_1_frame2.png" />
 </tile>
 <tile id="45">
  <image width="122" height="132" source="forest/tall_oak_1_frame3.png" />
 </tile>
 <tile id="46">
  <image width="122" height="118" source="forest/tall_oak_2_frame1.png" />
 </tile>
 <tile id="47">
  <image width="122" height="118" source="forest/tall_oak_2_frame2.png" />
 </tile>
 <tile id="48">
  <image width="122" height="118" source="forest/tall_oak_2_frame3.png" />
 </tile>
 <tile id="49">
  <image width="90" height="118" source="forest/tall_oak_3_frame1.png" />
 </tile>
 <tile id="50">
  <image width="90" height="118" source="forest/tall_oak_3_frame2.png" />
 </tile>
 <tile id="51">
  <image width="90" height="118" source="forest/tall_oak_3_frame3.png" />
 </tile>
 <tile id="52">
  <image width="66" height="120" source="forest/birch_frame1.png" />
 </tile>
 <tile id="53">
  <image width="66" height="120" source="forest/birch_frame2.png" />
 </tile>
 <tile id="54">
  <image width="66" height="120" source="forest/birch_frame3.png" />
 </tile>
 <tile id="55">
  <image width="86" height="122" source="forest/birch_amber_frame1.png" />
 </tile>
 <tile id="56">
  <image width="86" height="122" source="forest/birch_amber_frame2.png" />
 </tile>
 <tile id="57">
  <image width="86" height="122" source="forest/birch_amber_frame3.png" />
 </tile>
 <tile id="58">
  <image width="100" height="120" source="forest/spruce_frame1.png" />
 </tile>
 <tile id="59">
  <image width="100" height="120" source="forest/spruce_frame2.png" />
 </tile>
 <tile id="60">
  <image width="100" height="120" source="forest/spruce_frame3.png" />
 </tile>
 <tile id="61">
  <image width="76" height="88" source="forest/spruce_young_frame1.png" />
 </tile>
 <tile id="62">
  <image width="76" height="88" source="forest/spruce_young_frame2.png" />
 </tile>
 <tile id="63">
  <image width="76" height="88" source="forest/spruce_young_frame3.png" />
 </tile>
 <tile id="64">
  <image width="88" height="104" source="forest/spruce_blue_frame1.png" />
 </tile>
 <tile id="65">
  <image width="88" height="104" source="forest/spruce_blue_frame2.png" />
 </tile>
 <tile id="66">
  <image width="88" height="104" source="forest/spruce_blue_frame3.png" />
 </tile>
 <tile id="67">
  <image width="120" height="86" source="forest/crown_great_gold_frame1.png" />
 </tile>
 <tile id="68">
  <image width="120" height="86" source="forest/crown_great_gold_frame2.png" />
 </tile>
 <tile id="69">
  <image width="120" height="86" source="forest/crown_great_gold_frame3.png" />
 </tile>
 <tile id="70">
  <image width="100" height="64" source="forest/crown_gold_frame1.png" />
 </tile>
 <tile id="71">
  <image width="100" height="64" source="forest/crown_gold_frame2.png" />
 </tile>
 <tile id="72">
  <image width="100" height="64" source="forest/crown_gold_frame3.png" />
 </tile>
 <tile id="73">
  <image width="96" height="68" source="forest/crown_copper_frame1.png" />
 </tile>
 <tile id="74">
  <image width="96" height="68" source="forest/crown_copper_frame2.png" />
 </tile>
 <tile id="75">
  <image width="96" height="68" source="forest/crown_copper_frame3.png" />
 </tile>
 <tile id="76">
  <image width="68" height="68" source="forest/crown_blossom_frame1.png" />
 </tile>
 <tile id="77">
  <image width="68" height="68" source="forest/crown_blossom_frame2.png" />
 </tile>
 <tile id="78">
  <image width="68" height="68" source="forest/crown_blossom_frame3.png" />
 </tile>
</tileset>
