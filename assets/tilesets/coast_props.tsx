<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coast_props" tilewidth="340" tileheight="236" tilecount="114" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="24" y="124" width="112" height="92" />
   <object id="2" x="136" y="124" width="48" height="52" />
   <object id="3" x="184" y="124" width="84" height="92" />
   <object id="4" x="268" y="112" width="24" height="56" />
  </objectgroup>
  <image width="320" height="224" source="coast_props/wreck.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="84" height="44" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="560" />
   <frame tileid="56" duration="560" />
  </animation>
  <image width="104" height="60" source="coast_props/rock_pool.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="48" height="28" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="560" />
   <frame tileid="57" duration="560" />
  </animation>
  <image width="68" height="44" source="coast_props/rock_pool_small.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="14" y="60" width="84" height="28" />
  </objectgroup>
  <image width="112" height="94" source="coast_props/post_office.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="44" height="38" source="coast_props/pillar_box.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="56" width="108" height="16" />
  </objectgroup>
  <image width="128" height="78" source="coast_props/ribs.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="36" y="84" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="340" />
   <frame tileid="58" duration="340" />
  </animation>
  <image width="88" height="106" source="coast_props/mast.png" />
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400" />
   <frame tileid="59" duration="400" />
   <frame tileid="60" duration="400" />
   <frame tileid="61" duration="400" />
  </animation>
  <image width="88" height="96" source="coast_props/sunken_mast.png" />
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="400" />
   <frame tileid="62" duration="400" />
   <frame tileid="63" duration="400" />
   <frame tileid="64" duration="400" />
  </animation>
  <image width="128" height="64" source="coast_props/sunken_ribs.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="14" y="24" width="60" height="20" />
  </objectgroup>
  <image width="88" height="50" source="coast_props/weedy_rocks.png" />
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="400" />
   <frame tileid="65" duration="400" />
   <frame tileid="66" duration="400" />
   <frame tileid="67" duration="400" />
  </animation>
  <image width="88" height="52" source="coast_props/wet_rocks.png" />
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="690" />
   <frame tileid="68" duration="690" />
  </animation>
  <image width="60" height="36" source="coast_props/coral_1.png" />
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="780" />
   <frame tileid="69" duration="780" />
  </animation>
  <image width="60" height="36" source="coast_props/coral_2.png" />
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
   <frame tileid="74" duration="110" />
  </animation>
  <image width="88" height="32" source="coast_props/current.png" />
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="14" y="28" width="64" height="20" />
  </objectgroup>
  <image width="92" height="54" source="coast_props/mail_heap.png" />
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="14" y="28" width="64" height="20" />
  </objectgroup>
  <image width="92" height="54" source="coast_props/lost_heap.png" />
 </tile>
 <tile id="16">
  <image width="88" height="52" source="coast_props/broken_raft.png" />
 </tile>
 <tile id="17">
  <image width="168" height="100" source="coast_props/sand_skull.png" />
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="490" />
   <frame tileid="75" duration="490" />
  </animation>
  <image width="52" height="32" source="coast_props/heather.png" />
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="560" />
   <frame tileid="76" duration="560" />
  </animation>
  <image width="52" height="32" source="coast_props/heather_2.png" />
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="630" />
   <frame tileid="77" duration="630" />
  </animation>
  <image width="52" height="32" source="coast_props/gorse.png" />
 </tile>
 <tile id="21">
  <image width="34" height="18" source="coast_props/nest.png" />
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="14" y="32" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="66" source="coast_props/standing_stone.png" />
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="14" y="16" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="50" source="coast_props/low_stone.png" />
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="180" />
   <frame tileid="78" duration="180" />
   <frame tileid="79" duration="180" />
   <frame tileid="80" duration="180" />
  </animation>
  <image width="52" height="30" source="coast_props/bents_1.png" />
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="210" />
   <frame tileid="81" duration="210" />
   <frame tileid="82" duration="210" />
   <frame tileid="83" duration="210" />
  </animation>
  <image width="52" height="30" source="coast_props/bents_2.png" />
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="58" y="68" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="380" />
   <frame tileid="84" duration="380" />
  </animation>
  <image width="136" height="94" source="coast_props/thorn.png" />
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="58" source="coast_props/cairn.png" />
 </tile>
 <tile id="28">
  <image width="80" height="44" source="coast_props/outcrop_1.png" />
 </tile>
 <tile id="29">
  <image width="80" height="44" source="coast_props/outcrop_2.png" />
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="400" />
   <frame tileid="85" duration="400" />
   <frame tileid="86" duration="400" />
   <frame tileid="87" duration="400" />
  </animation>
  <image width="92" height="118" source="coast_props/sea_stack.png" />
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="400" />
   <frame tileid="88" duration="400" />
   <frame tileid="89" duration="400" />
   <frame tileid="90" duration="400" />
  </animation>
  <image width="68" height="82" source="coast_props/sea_stack_small.png" />
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="300" />
   <frame tileid="91" duration="300" />
   <frame tileid="92" duration="300" />
   <frame tileid="93" duration="300" />
  </animation>
  <image width="80" height="48" source="coast_props/fangs_1.png" />
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="340" />
   <frame tileid="94" duration="340" />
   <frame tileid="95" duration="340" />
   <frame tileid="96" duration="340" />
  </animation>
  <image width="80" height="48" source="coast_props/fangs_2.png" />
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="1300" />
   <frame tileid="97" duration="1300" />
  </animation>
  <image width="56" height="36" source="coast_props/rookery.png" />
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="90" />
   <frame tileid="98" duration="90" />
   <frame tileid="99" duration="90" />
   <frame tileid="100" duration="90" />
  </animation>
  <image width="44" height="104" source="coast_props/spring.png" />
 </tile>
 <tile id="36">
  <image width="88" height="28" source="coast_props/goo.png" />
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="10" y="26" width="48" height="44" />
  </objectgroup>
  <image width="68" height="76" source="coast_props/windbreak.png" />
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="50" y="64" width="8" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="38" duration="110" />
   <frame tileid="101" duration="110" />
   <frame tileid="102" duration="110" />
   <frame tileid="103" duration="110" />
  </animation>
  <image width="108" height="78" source="coast_props/wind_sock.png" />
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="12" y="24" width="40" height="36" />
  </objectgroup>
  <image width="64" height="66" source="coast_props/cannon.png" />
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="16" y="6" width="24" height="24">
    <ellipse />
   </object>
  </objectgroup>
  <image width="56" height="36" source="coast_props/shot_pile.png" />
 </tile>
 <tile id="41">
  <image width="56" height="56" source="coast_props/wheel.png" />
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="900" />
   <frame tileid="104" duration="900" />
  </animation>
  <image width="88" height="40" source="coast_props/hammock.png" />
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="420" />
   <frame tileid="105" duration="420" />
   <frame tileid="106" duration="420" />
   <frame tileid="107" duration="420" />
  </animation>
  <image width="14" height="20" source="coast_props/ship_lantern.png" />
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="12" y="72" width="24" height="24">
    <ellipse />
   </object>
  </objectgroup>
  <image width="48" height="102" source="coast_props/mast_foot.png" />
 </tile>
 <tile id="45">
  <image width="112" height="48" source="coast_props/drift_1.png" />
 </tile>
 <tile id="46">
  <image width="112" height="48" source="coast_props/drift_2.png" />
 </tile>
 <tile id="47">
  <image width="66" height="40" source="coast_props/grating.png" />
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="60" height="18" />
  </objectgroup>
  <image width="80" height="42" source="coast_props/nut_bench.png" />
 </tile>
 <tile id="49">
  <image width="28" height="40" source="coast_props/nutcracker.png" />
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="10" y="20" width="60" height="60" />
  </objectgroup>
  <image width="80" height="86" source="coast_props/lashed_crate.png" />
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="400" />
   <frame tileid="108" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="110" duration="400" />
  </animation>
  <image width="56" height="18" source="coast_props/floating_plank.png" />
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="400" />
   <frame tileid="111" duration="400" />
   <frame tileid="112" duration="400" />
   <frame tileid="113" duration="400" />
  </animation>
  <image width="48" height="20" source="coast_props/floating_keg.png" />
 </tile>
 <tile id="53">
  <image width="236" height="236" source="coast_props/gun_yard.png" />
 </tile>
 <tile id="54">
  <image width="172" height="76" source="coast_props/slide_kerb.png" />
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="10" y="16" width="320" height="28" />
  </objectgroup>
  <image width="340" height="50" source="coast_props/shoring.png" />
 </tile>
 <tile id="56">
  <image width="104" height="60" source="coast_props/rock_pool_frame1.png" />
 </tile>
 <tile id="57">
  <image width="68" height="44" source="coast_props/rock_pool_small_frame1.png" />
 </tile>
 <tile id="58">
  <image width="88" height="106" source="coast_props/mast_frame1.png" />
 </tile>
 <tile id="59">
  <image width="88" height="96" source="coast_props/sunken_mast_frame1.png" />
 </tile>
 <tile id="60">
  <image width="88" height="96" source="coast_props/sunken_mast_frame2.png" />
 </tile>
 <tile id="61">
  <image width="88" height="96" source="coast_props/sunken_mast_frame3.png" />
 </tile>
 <tile id="62">
  <image width="128" height="64" source="coast_props/sunken_ribs_frame1.png" />
 </tile>
 <tile id="63">
  <image width="128" height="64" source="coast_props/sunken_ribs_frame2.png" />
 </tile>
 <tile id="64">
  <image width="128" height="64" source="coast_props/sunken_ribs_frame3.png" />
 </tile>
 <tile id="65">
  <image width="88" height="52" source="coast_props/wet_rocks_frame1.png" />
 </tile>
 <tile id="66">
  <image width="88" height="52" source="coast_props/wet_rocks_frame2.png" />
 </tile>
 <tile id="67">
  <image width="88" height="52" source="coast_props/wet_rocks_frame3.png" />
 </tile>
 <tile id="68">
  <image width="60" height="36" source="coast_props/coral_1_frame1.png" />
 </tile>
 <tile id="69">
  <image width="60" height="36" source="coast_props/coral_2_frame1.png" />
 </tile>
 <tile id="70">
  <image width="88" height="32" source="coast_props/current_frame1.png" />
 </tile>
 <tile id="71">
  <image width="88" height="32" source="coast_props/current_frame2.png" />
 </tile>
 <tile id="72">
  <image width="88" height="32" source="coast_props/current_frame3.png" />
 </tile>
 <tile id="73">
  <image width="88" height="32" source="coast_props/current_frame4.png" />
 </tile>
 <tile id="74">
  <image width="88" height="32" source="coast_props/current_frame5.png" />
 </tile>
 <tile id="75">
  <image width="52" height="32" source="coast_props/heather_frame1.png" />
 </tile>
 <tile id="76">
  <image width="52" height="32" source="coast_props/heather_2_frame1.png" />
 </tile>
 <tile id="77">
  <image width="52" height="32" source="coast_props/gorse_frame1.png" />
 </tile>
 <tile id="78">
  <image width="52" height="30" source="coast_props/bents_1_frame1.png" />
 </tile>
 <tile id="79">
  <image width="52" height="30" source="coast_props/bents_1_frame2.png" />
 </tile>
 <tile id="80">
  <image width="52" height="30" source="coast_props/bents_1_frame3.png" />
 </tile>
 <tile id="81">
  <image width="52" height="30" source="coast_props/bents_2_frame1.png" />
 </tile>
 <tile id="82">
  <image width="52" height="30" source="coast_props/bents_2_frame2.png" />
 </tile>
 <tile id="83">
  <image width="52" height="30" source="coast_props/bents_2_frame3.png" />
 </tile>
 <tile id="84">
  <image width="136" height="94" source="coast_props/thorn_frame1.png" />
 </tile>
 <tile id="85">
  <image width="92" height="118" source="coast_props/sea_stack_frame1.png" />
 </tile>
 <tile id="86">
  <image width="92" height="118" source="coast_props/sea_stack_frame2.png" />
 </tile>
 <tile id="87">
  <image width="92" height="118" source="coast_props/sea_stack_frame3.png" />
 </tile>
 <tile id="88">
  <image width="68" height="82" source="coast_props/sea_stack_small_frame1.png" />
 </tile>
 <tile id="89">
  <image width="68" height="82" source="coast_props/sea_stack_small_frame2.png" />
 </tile>
 <tile id="90">
  <image width="68" height="82" source="coast_props/sea_stack_small_frame3.png" />
 </tile>
 <tile id="91">
  <image width="80" height="48" source="coast_props/fangs_1_frame1.png" />
 </tile>
 <tile id="92">
  <image width="80" height="48" source="coast_props/fangs_1_frame2.png" />
 </tile>
 <tile id="93">
  <image width="80" height="48" source="coast_props/fangs_1_frame3.png" />
 </tile>
 <tile id="94">
  <image width="80" height="48" source="coast_props/fangs_2_frame1.png" />
 </tile>
 <tile id="95">
  <image width="80" height="48" source="coast_props/fangs_2_frame2.png" />
 </tile>
 <tile id="96">
  <image width="80" height="48" source="coast_props/fangs_2_frame3.png" />
 </tile>
 <tile id="97">
  <image width="56" height="36" source="coast_props/rookery_frame1.png" />
 </tile>
 <tile id="98">
  <image width="44" height="104" source="coast_props/spring_frame1.png" />
 </tile>
 <tile id="99">
  <image width="44" height="104" source="coast_props/spring_frame2.png" />
 </tile>
 <tile id="100">
  <image width="44" height="104" source="coast_props/spring_frame3.png" />
 </tile>
 <tile id="101">
  <image width="108" height="78" source="coast_props/wind_sock_frame1.png" />
 </tile>
 <tile id="102">
  <image width="108" height="78" source="coast_props/wind_sock_frame2.png" />
 </tile>
 <tile id="103">
  <image width="108" height="78" source="coast_props/wind_sock_frame3.png" />
 </tile>
 <tile id="104">
  <image width="88" height="40" source="coast_props/hammock_frame1.png" />
 </tile>
 <tile id="105">
  <image width="14" height="20" source="coast_props/ship_lantern_frame1.png" />
 </tile>
 <tile id="106">
  <image width="14" height="20" source="coast_props/ship_lantern_frame2.png" />
 </tile>
 <tile id="107">
  <image width="14" height="20" source="coast_props/ship_lantern_frame3.png" />
 </tile>
 <tile id="108">
  <image width="56" height="18" source="coast_props/floating_plank_frame1.png" />
 </tile>
 <tile id="109">
  <image width="56" height="18" source="coast_props/floating_plank_frame2.png" />
 </tile>
 <tile id="110">
  <image width="56" height="18" source="coast_props/floating_plank_frame3.png" />
 </tile>
 <tile id="111">
  <image width="48" height="20" source="coast_props/floating_keg_frame1.png" />
 </tile>
 <tile id="112">
  <image width="48" height="20" source="coast_props/floating_keg_frame2.png" />
 </tile>
 <tile id="113">
  <image width="48" height="20" source="coast_props/floating_keg_frame3.png" />
 </tile>
</tileset>
