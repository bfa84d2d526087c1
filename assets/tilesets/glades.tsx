<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glades" tilewidth="32" tileheight="32" tilecount="528" columns="16">
 <image source="glades.png" width="512" height="1056" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="420" />
   <frame tileid="324" duration="420" />
   <frame tileid="325" duration="420" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="225" duration="420" />
   <frame tileid="326" duration="420" />
   <frame tileid="327" duration="420" />
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="226" duration="420" />
   <frame tileid="328" duration="420" />
   <frame tileid="329" duration="420" />
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="227" duration="420" />
   <frame tileid="330" duration="420" />
   <frame tileid="331" duration="420" />
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="228" duration="420" />
   <frame tileid="332" duration="420" />
   <frame tileid="333" duration="420" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="229" duration="420" />
   <frame tileid="334" duration="420" />
   <frame tileid="335" duration="420" />
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="230" duration="420" />
   <frame tileid="336" duration="420" />
   <frame tileid="337" duration="420" />
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="231" duration="420" />
   <frame tileid="338" duration="420" />
   <frame tileid="339" duration="420" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="232" duration="420" />
   <frame tileid="340" duration="420" />
   <frame tileid="341" duration="420" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="233" duration="420" />
   <frame tileid="342" duration="420" />
   <frame tileid="343" duration="420" />
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="234" duration="420" />
   <frame tileid="344" duration="420" />
   <frame tileid="345" duration="420" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="235" duration="420" />
   <frame tileid="346" duration="420" />
   <frame tileid="347" duration="420" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="236" duration="420" />
   <frame tileid="348" duration="420" />
   <frame tileid="349" duration="420" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="237" duration="420" />
   <frame tileid="350" duration="420" />
   <frame tileid="351" duration="420" />
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="238" duration="420" />
   <frame tileid="352" duration="420" />
   <frame tileid="353" duration="420" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="239" duration="420" />
   <frame tileid="354" duration="420" />
   <frame tileid="355" duration="420" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="240" duration="420" />
   <frame tileid="356" duration="420" />
   <frame tileid="357" duration="420" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="241" duration="420" />
   <frame tileid="358" duration="420" />
   <frame tileid="359" duration="420" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="242" duration="420" />
   <frame tileid="360" duration="420" />
   <frame tileid="361" duration="420" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="243" duration="420" />
   <frame tileid="362" duration="420" />
   <frame tileid="363" duration="420" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="420" />
   <frame tileid="364" duration="420" />
   <frame tileid="365" duration="420" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="245" duration="420" />
   <frame tileid="366" duration="420" />
   <frame tileid="367" duration="420" />
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="246" duration="420" />
   <frame tileid="368" duration="420" />
   <frame tileid="369" duration="420" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="247" duration="420" />
   <frame tileid="370" duration="420" />
   <frame tileid="371" duration="420" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="248" duration="420" />
   <frame tileid="372" duration="420" />
   <frame tileid="373" duration="420" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="249" duration="420" />
   <frame tileid="374" duration="420" />
   <frame tileid="375" duration="420" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="250" duration="420" />
   <frame tileid="376" duration="420" />
   <frame tileid="377" duration="420" />
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="251" duration="420" />
   <frame tileid="378" duration="420" />
   <frame tileid="379" duration="420" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="252" duration="420" />
   <frame tileid="380" duration="420" />
   <frame tileid="381" duration="420" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="253" duration="420" />
   <frame tileid="382" duration="420" />
   <frame tileid="383" duration="420" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="254" duration="420" />
   <frame tileid="384" duration="420" />
   <frame tileid="385" duration="420" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="255" duration="420" />
   <frame tileid="386" duration="420" />
   <frame tileid="387" duration="420" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="256" duration="420" />
   <frame tileid="388" duration="420" />
   <frame tileid="389" duration="420" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="257" duration="420" />
   <frame tileid="390" duration="420" />
   <frame tileid="391" duration="420" />
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="258" duration="420" />
   <frame tileid="392" duration="420" />
   <frame tileid="393" duration="420" />
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="259" duration="420" />
   <frame tileid="394" duration="420" />
   <frame tileid="395" duration="420" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="260" duration="420" />
   <frame tileid="396" duration="420" />
   <frame tileid="397" duration="420" />
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="261" duration="420" />
   <frame tileid="398" duration="420" />
   <frame tileid="399" duration="420" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="262" duration="420" />
   <frame tileid="400" duration="420" />
   <frame tileid="401" duration="420" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="263" duration="420" />
   <frame tileid="402" duration="420" />
   <frame tileid="403" duration="420" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="420" />
   <frame tileid="404" duration="420" />
   <frame tileid="405" duration="420" />
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="265" duration="420" />
   <frame tileid="406" duration="420" />
   <frame tileid="407" duration="420" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="266" duration="420" />
   <frame tileid="408" duration="420" />
   <frame tileid="409" duration="420" />
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="267" duration="420" />
   <frame tileid="410" duration="420" />
   <frame tileid="411" duration="420" />
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="268" duration="420" />
   <frame tileid="412" duration="420" />
   <frame tileid="413" duration="420" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="269" duration="420" />
   <frame tileid="414" duration="420" />
   <frame tileid="415" duration="420" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="270" duration="420" />
   <frame tileid="416" duration="420" />
   <frame tileid="417" duration="420" />
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="271" duration="420" />
   <frame tileid="418" duration="420" />
   <frame tileid="419" duration="420" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="272" duration="420" />
   <frame tileid="420" duration="420" />
   <frame tileid="421" duration="420" />
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="273" duration="420" />
   <frame tileid="422" duration="420" />
   <frame tileid="423" duration="420" />
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="274" duration="420" />
   <frame tileid="424" duration="420" />
   <frame tileid="425" duration="420" />
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="275" duration="420" />
   <frame tileid="426" duration="420" />
   <frame tileid="427" duration="420" />
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="276" duration="420" />
   <frame tileid="428" duration="420" />
   <frame tileid="429" duration="420" />
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="277" duration="420" />
   <frame tileid="430" duration="420" />
   <frame tileid="431" duration="420" />
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="278" duration="420" />
   <frame tileid="432" duration="420" />
   <frame tileid="433" duration="420" />
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="279" duration="420" />
   <frame tileid="434" duration="420" />
   <frame tileid="435" duration="420" />
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="280" duration="420" />
   <frame tileid="436" duration="420" />
   <frame tileid="437" duration="420" />
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="281" duration="420" />
   <frame tileid="438" duration="420" />
   <frame tileid="439" duration="420" />
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="282" duration="420" />
   <frame tileid="440" duration="420" />
   <frame tileid="441" duration="420" />
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="283" duration="420" />
   <frame tileid="442" duration="420" />
   <frame tileid="443" duration="420" />
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="284" duration="420" />
   <frame tileid="444" duration="420" />
   <frame tileid="445" duration="420" />
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="285" duration="420" />
   <frame tileid="446" duration="420" />
   <frame tileid="447" duration="420" />
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="286" duration="420" />
   <frame tileid="448" duration="420" />
   <frame tileid="449" duration="420" />
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="287" duration="420" />
   <frame tileid="450" duration="420" />
   <frame tileid="451" duration="420" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="288" duration="420" />
   <frame tileid="452" duration="420" />
   <frame tileid="453" duration="420" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="289" duration="420" />
   <frame tileid="454" duration="420" />
   <frame tileid="455" duration="420" />
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="290" duration="420" />
   <frame tileid="456" duration="420" />
   <frame tileid="457" duration="420" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="291" duration="420" />
   <frame tileid="458" duration="420" />
   <frame tileid="459" duration="420" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="292" duration="420" />
   <frame tileid="460" duration="420" />
   <frame tileid="461" duration="420" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="293" duration="420" />
   <frame tileid="462" duration="420" />
   <frame tileid="463" duration="420" />
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="294" duration="420" />
   <frame tileid="464" duration="420" />
   <frame tileid="465" duration="420" />
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="295" duration="420" />
   <frame tileid="466" duration="420" />
   <frame tileid="467" duration="420" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="296" duration="420" />
   <frame tileid="468" duration="420" />
   <frame tileid="469" duration="420" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="297" duration="420" />
   <frame tileid="470" duration="420" />
   <frame tileid="471" duration="420" />
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="298" duration="420" />
   <frame tileid="472" duration="420" />
   <frame tileid="473" duration="420" />
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="299" duration="420" />
   <frame tileid="474" duration="420" />
   <frame tileid="475" duration="420" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="300" duration="420" />
   <frame tileid="476" duration="420" />
   <frame tileid="477" duration="420" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="301" duration="420" />
   <frame tileid="478" duration="420" />
   <frame tileid="479" duration="420" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="302" duration="420" />
   <frame tileid="480" duration="420" />
   <frame tileid="481" duration="420" />
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="303" duration="420" />
   <frame tileid="482" duration="420" />
   <frame tileid="483" duration="420" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="304" duration="420" />
   <frame tileid="484" duration="420" />
   <frame tileid="485" duration="420" />
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="305" duration="420" />
   <frame tileid="486" duration="420" />
   <frame tileid="487" duration="420" />
  </animation>
 </tile>
 <tile id="306">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="306" duration="420" />
   <frame tileid="488" duration="420" />
   <frame tileid="489" duration="420" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="307" duration="420" />
   <frame tileid="490" duration="420" />
   <frame tileid="491" duration="420" />
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="308" duration="420" />
   <frame tileid="492" duration="420" />
   <frame tileid="493" duration="420" />
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="309" duration="420" />
   <frame tileid="494" duration="420" />
   <frame tileid="495" duration="420" />
  </animation>
 </tile>
 <tile id="310">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="310" duration="420" />
   <frame tileid="496" duration="420" />
   <frame tileid="497" duration="420" />
  </animation>
 </tile>
 <tile id="311">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="311" duration="420" />
   <frame tileid="498" duration="420" />
   <frame tileid="499" duration="420" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="312" duration="420" />
   <frame tileid="500" duration="420" />
   <frame tileid="501" duration="420" />
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="313" duration="420" />
   <frame tileid="502" duration="420" />
   <frame tileid="503" duration="420" />
  </animation>
 </tile>
 <tile id="314">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="314" duration="420" />
   <frame tileid="504" duration="420" />
   <frame tileid="505" duration="420" />
  </animation>
 </tile>
 <tile id="315">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="315" duration="420" />
   <frame tileid="506" duration="420" />
   <frame tileid="507" duration="420" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="316" duration="420" />
   <frame tileid="508" duration="420" />
   <frame tileid="509" duration="420" />
  </animation>
 </tile>
 <tile id="317">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="317" duration="420" />
   <frame tileid="510" duration="420" />
   <frame tileid="511" duration="420" />
  </animation>
 </tile>
 <tile id="318">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="318" duration="420" />
   <frame tileid="512" duration="420" />
   <frame tileid="513" duration="420" />
  </animation>
 </tile>
 <tile id="319">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="319" duration="420" />
   <frame tileid="514" duration="420" />
   <frame tileid="515" duration="420" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="320" duration="420" />
   <frame tileid="516" duration="420" />
   <frame tileid="517" duration="420" />
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="321" duration="420" />
   <frame tileid="518" duration="420" />
   <frame tileid="519" duration="420" />
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="322" duration="420" />
   <frame tileid="520" duration="420" />
   <frame tileid="521" duration="420" />
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="323" duration="420" />
   <frame tileid="522" duration="420" />
   <frame tileid="523" duration="420" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Glade" type="corner" tile="0">
   <wangcolor name="Glade" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Sunlight" type="corner" tile="56">
   <wangcolor name="Sunlight" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Ruts" type="corner" tile="112">
   <wangcolor name="Ruts" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="142" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="143" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Leaf shadow" type="corner" tile="168">
   <wangcolor name="Leaf shadow" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="185" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="196" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="199" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="205" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="207" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="209" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="224">
   <wangcolor name="Shallow" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Deep" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="224" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="225" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="226" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="232" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="233" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="234" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="235" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="236" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="237" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="238" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="239" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="240" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="241" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="245" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="246" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="247" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="253" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="254" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="263" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="274" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="275" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="276" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="280" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="281" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="282" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="283" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="287" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="288" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="289" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="290" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="291" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="292" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="293" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="294" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="298" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="299" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="300" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="301" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="302" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="303" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="304" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="305" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="306" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="307" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="308" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="309" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="310" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="311" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="312" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="313" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="314" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="315" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="316" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="317" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="318" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="319" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="320" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="321" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="322" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="323" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
